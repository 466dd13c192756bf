// Answers one Ships board with "yes", after using the given CPU time in four threads.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <thread>

int main(int, char **words) {
    std::thread threads[4];
    for (auto &thread : threads)
        thread = std::thread([&] {
            while (std::clock() < std::atof(words[1]) * CLOCKS_PER_SEC) {}
        });
    for (auto &thread : threads) thread.join();
    std::puts("Game #1\nyes.\n");
}
