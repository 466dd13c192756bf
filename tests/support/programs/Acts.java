import java.io.FileReader;

/** Does what its argument says, and then answers one Ships board with "yes". */
public class Acts {
    static Object[] kept = new Object[64];
    static volatile long count;

    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    static void hoard() {
        kept[0] = new byte[1 << 30];
    }

    public static void main(String[] words) throws Exception {
        switch (words[0]) {
            case "spin":
                while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 350)
                    for (int i = 0; i < 1000000; i++) count++;
                break;
            case "litter": // 2 GiB of garbage, of which 4 MiB is live
                for (int i = 0; i < 32768; i++) kept[i % 64] = new byte[1 << 16];
                break;
            case "array":
                kept[0] = new byte[170 << 20];
                break;
            case "recurse":
                depth(200000);
                break;
            case "recurse-for-ever":
                depth(-1);
                break;
            case "hoard":
                hoard();
                break;
            case "hoard-in-thread":
                new Thread(Acts::hoard).start();
                return;
            case "crash":
                kept[64] = null;
                break;
            case "crash-in-thread":
                new Thread(() -> kept[64] = null).start();
                return;
            case "open":
                new FileReader("input.txt");
        }
        System.out.println("Game #1\nyes.\n");
    }
}
