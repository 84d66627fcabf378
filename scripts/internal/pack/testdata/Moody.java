package week1;

import java.io.*;
import java.util.Scanner;

/** Behaves as the first word of its input says. Its answer is 27 only with fresh static state. */
class Moody {
    static int answer = 26;

    static int descend() { return descend() + 1; }

    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream("res/input.txt"));
        answer++;
        switch (new Scanner(System.in).next()) {
            case "right": System.out.println(answer); break;
            case "exit": System.out.print(answer); System.exit(0); break;
            case "unflushed": new PrintWriter(System.out).println(answer); break;
            case "overflow": descend(); break;
            case "hang": while (true) System.out.println(answer);
            case "flood":
                for (int i = 0; i < 20000; i++) System.err.println("debugging");
                for (int i = 0; i < 20000; i++) System.out.println(1000);
                System.out.println(12345);
        }
    }
}
