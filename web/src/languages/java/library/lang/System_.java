package library.lang;

import library.io.PrintStream;

public final class System_ {
    public static PrintStream out = new PrintStream();
}
