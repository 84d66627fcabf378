package library.io;

import library.vm.Hooks;
import library.vm.Native;

public class PrintStream {
    public void println(String line) {
        Native.write(Hooks.textOf(line + "\n"));
    }

    public void println(int number) {
        println("" + number);
    }
}
