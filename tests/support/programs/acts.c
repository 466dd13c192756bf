// Does what its argument says, and then answers one Ships board with "yes".
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double seconds;

static void *spin(void *unused) {
    while (clock() < seconds * CLOCKS_PER_SEC)
        for (volatile int i = 0; i < 100000; i++) {}
    return unused;
}

static void take(int mebibytes) {
    for (int i = 0; i < mebibytes; i++) {
        char *volatile block = malloc(1 << 20);
        memset(block, 1, 1 << 20);
    }
}

static void *take_slowly(void *unused) {
    for (int i = 0; i < 1500; i++) {
        take(1);
        usleep(1000);
    }
    return unused;
}

int main(int count, char **words) {
    pthread_t thread;
    seconds = count > 2 ? atof(words[2]) : 0;
    if (!strcmp(words[1], "spin-in-thread")) {
        if (pthread_create(&thread, NULL, spin, NULL)) return 1;
        pthread_join(thread, NULL);
    } else if (!strcmp(words[1], "spin-in-threads-by-turns")) {
        for (double all = seconds, step = 1; step <= 20; step++) {
            seconds = all * step / 20;
            pthread_create(&thread, NULL, spin, NULL);
            pthread_join(thread, NULL);
        }
    } else if (!strcmp(words[1], "spin-in-unwaited-children")) {
        signal(SIGCHLD, SIG_IGN);
        for (int i = 0; i < 6; i++) {
            if (!fork()) _exit(spin(NULL) != NULL);
            wait(NULL);
        }
    } else if (!strcmp(words[1], "grow-after-first-thread")) {
        pthread_create(&thread, NULL, take_slowly, NULL);
        pthread_exit(NULL);
    } else if (!strcmp(words[1], "vfork")) {
        take(40);
        if (!vfork()) _exit(usleep(100000));
    }
    puts("Game #1\nyes.\n");
}
