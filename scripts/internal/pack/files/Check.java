// If your solution begins with a "package" line, copy that line here.

// No wildcards: a class named Path or Map beside the solution would hide the library's.
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a solution on every board of Gridyard's test pack and prints a line per board.
 * Put this file beside the solution, unzip the pack into the project, and press Run.
 * Optional arguments: the problem's folder in the pack, and the solution's class name.
 *
 * Each board gets a JVM of its own, so static state, System.exit and endless loops end with it.
 * This is one ASCII file for Java 8, so that it compiles in any project.
 */
public class Check {
    static final int PATIENCE = 3; // time-outs in a row that end the run
    static final int ALLOWED = 5; // seconds that a judge gives Java
    static final int PRINTABLE = 600; // bytes of the largest board that is printed
    static final String CLASS_NAMES = "class-names.txt";
    static final String BOARD_FILE = "gridyard-input.txt";
    static final BufferedReader CONSOLE = new BufferedReader(new InputStreamReader(System.in));

    static int seconds;
    static Path pack;
    static List<String> problems;
    static Path work;
    static volatile Process running;

    public static void main(String[] args) throws Exception {
        work = Files.createTempDirectory("gridyard");
        Runtime.getRuntime().addShutdownHook(new Thread(Check::cleanUp));
        try {
            System.exit(check(args) ? 0 : 1);
        } catch (Advice advice) {
            System.err.println("Check: " + advice.getMessage());
            System.exit(2);
        }
    }

    static boolean check(String[] args) throws Exception {
        String limit = System.getenv().getOrDefault("GRIDYARD_SECONDS", "10");
        if (!limit.matches("[1-9]\\d{0,5}")) throw new Advice("GRIDYARD_SECONDS must be a whole number above 0.");
        seconds = Integer.parseInt(limit);

        // A folder of classes, or this very file under "java Check.java".
        File home = new File(Check.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        pack = findPack(home);
        problems = problemsIn(pack.toFile());
        String problem = null;
        String wanted = null;
        for (String arg : args) {
            if (problems.contains(arg)) problem = arg;
            else wanted = arg;
        }

        if (home.getName().endsWith(".java")) home = compileSolution(home.getParentFile(), wanted);
        Map<String, ClassFile> classes = readClasses(home);
        String solution = chooseSolution(classes, wanted);
        writeJar(classes, solution);
        if (problem == null) problem = chooseProblem(solution);

        System.out.println("Checking " + solution + " on the " + problem + " boards.");
        if (classes.get(solution).readsFile) System.out.println("It names an input file, so it gets each board as that file.");
        return runBoards(problem);
    }

    // ---- Finding the pack, the solution and the problem

    static Path findPack(File home) throws Advice {
        // From a terminal, the project's root may be a few packages up.
        for (File start : new File[] {new File("").getAbsoluteFile(), home}) {
            File folder = start;
            for (int up = 0; up < 5 && folder != null; up++, folder = folder.getParentFile()) {
                for (File file : filesUnder(folder, up == 0 ? 6 : 2)) {
                    if (file.getName().equals(CLASS_NAMES) && !problemsIn(file.getParentFile()).isEmpty()) return file.toPath().getParent();
                }
            }
        }
        throw new Advice("cannot find the gridyard-tests folder. Unzip it into " + new File("").getAbsolutePath());
    }

    static List<String> problemsIn(File folder) {
        List<String> problems = new ArrayList<>();
        for (File file : filesUnder(folder, 1)) {
            if (file.getName().equals("001.in")) problems.add(file.getParentFile().getName());
        }
        return problems;
    }

    /** Lists the files up to depth folders down, nearest first, without hidden folders. */
    static List<File> filesUnder(File root, int depth) {
        List<File> files = new ArrayList<>();
        List<File> folders = Collections.singletonList(root);
        for (int level = 0; level <= depth; level++) {
            List<File> next = new ArrayList<>();
            for (File folder : folders) {
                File[] entries = folder.listFiles(entry -> !entry.getName().startsWith("."));
                if (entries == null) continue;
                Arrays.sort(entries);
                for (File entry : entries) (entry.isDirectory() ? next : files).add(entry);
            }
            folders = next;
        }
        return files;
    }

    /** Compiles only the chosen source, since its neighbours may clash with it or be unfinished. */
    static File compileSolution(File beside, String wanted) throws Exception {
        Map<String, File> sources = new TreeMap<>();
        for (File folder : new File[] {beside, new File("").getAbsoluteFile(), pack.getParent().toFile()}) {
            if (!sources.isEmpty()) break;
            for (File file : filesUnder(folder, 6)) {
                if (!file.getName().endsWith(".java") || file.getName().equals("Check.java")) continue;
                if (find("(void\\s+main)\\s*\\(", text(Files.readAllBytes(file.toPath()))) == null) continue;
                String name = folder.toPath().relativize(file.toPath()).toString().replaceAll("\\.java$", "");
                sources.put(Normalizer.normalize(name, Normalizer.Form.NFC).replace(File.separatorChar, '.'), file);
            }
        }
        File source = sources.get(chooseName(sources.keySet(), wanted));
        Path classes = Files.createDirectory(work.resolve("classes"));
        Process javac = new ProcessBuilder(tool("javac"), "-encoding", encodingOf(source), "-d", classes.toString(),
                "-sourcepath", source.getParent() + File.pathSeparator + ".", source.getPath()).inheritIO().start();
        if (javac.waitFor() != 0) throw new Advice(source.getName() + " does not compile.");
        return classes.toFile();
    }

    /** A source that is not UTF-8 most likely comes from Eclipse on Korean Windows. */
    static String encodingOf(File source) throws IOException {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(Files.readAllBytes(source.toPath())));
            return "UTF-8";
        } catch (CharacterCodingException notUtf8) {
            return "MS949";
        }
    }

    static Map<String, ClassFile> readClasses(File root) throws IOException {
        Map<String, ClassFile> classes = new TreeMap<>();
        for (File file : filesUnder(root, 12)) {
            if (!file.getName().endsWith(".class") || file.getName().equals("module-info.class")) continue;
            ClassFile parsed = new ClassFile(Files.readAllBytes(file.toPath()));
            classes.putIfAbsent(parsed.name, parsed);
        }
        return classes;
    }

    static String chooseSolution(Map<String, ClassFile> classes, String wanted) throws Exception {
        List<String> names = new ArrayList<>();
        for (ClassFile each : classes.values()) {
            if (each.hasMain && !simpleName(each.name).equals("Check")) names.add(each.name);
        }
        return chooseName(names, wanted);
    }

    static String chooseName(Collection<String> all, String wanted) throws Exception {
        List<String> names = new ArrayList<>(all);
        if (wanted != null) names.removeIf(name -> !name.equals(wanted) && !simpleName(name).equals(simpleName(wanted)));
        if (names.isEmpty()) {
            throw new Advice("cannot find " + (wanted == null ? "a class" : wanted) + " with a main method."
                    + " Put Check.java beside your solution and compile both.");
        }
        if (names.contains(wanted)) return wanted;
        return names.size() == 1 ? names.get(0) : ask("Which class is your solution?", names);
    }

    static String chooseProblem(String solution) throws Exception {
        List<String> likely = problemsNamedIn(solution);
        if (likely.size() != 1) {
            likely.clear();
            for (String problem : problems) if (solvesSome(problem)) likely.add(problem);
        }
        return likely.size() == 1 ? likely.get(0) : ask("Which problem does " + solution + " solve?", problems);
    }

    /** Each line of CLASS_NAMES has a problem, then the words that suggest it. */
    static List<String> problemsNamedIn(String solution) throws IOException {
        List<String> named = new ArrayList<>();
        for (String line : Files.readAllLines(pack.resolve(CLASS_NAMES))) {
            String[] words = line.split(" ");
            if (Arrays.stream(words).skip(1).anyMatch(solution.toLowerCase(Locale.ROOT)::contains)) named.add(words[0]);
        }
        named.retainAll(problems);
        return named;
    }

    /** One match may be luck, and so may any number of zeros. */
    static boolean solvesSome(String problem) throws Exception {
        int tried = 0;
        int right = 0;
        for (Path board : boards(problem)) {
            if (expected(board).equals("output 0")) continue;
            String result = run(board);
            if (result.equals(expected(board)) && ++right == 3) return true;
            if (result.equals("timeout") || ++tried == 10) break;
        }
        return false;
    }

    static String ask(String question, List<String> choices) throws Exception {
        System.out.println(question);
        for (int i = 0; i < choices.size(); i++) System.out.println("  " + (i + 1) + ") " + choices.get(i));
        while (true) {
            System.out.println("Type its number here and press Enter.");
            String line = CONSOLE.readLine();
            if (line == null) throw new Advice("no answer. You can also give it as an argument: java Check " + problems.get(0) + " Main");
            for (int i = 0; i < choices.size(); i++) {
                if (line.trim().equals(String.valueOf(i + 1)) || line.trim().equals(choices.get(i))) return choices.get(i);
            }
        }
    }

    // ---- Running

    /** A jar carries any class name intact, which a command line does not. */
    static void writeJar(Map<String, ClassFile> classes, String solution) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", solution);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(work.resolve("solution.jar")), manifest)) {
            for (ClassFile each : classes.values()) {
                jar.putNextEntry(new JarEntry(each.name.replace('.', '/') + ".class"));
                each.redirected.writeTo(jar);
            }
        }
    }

    static boolean runBoards(String problem) throws Exception {
        List<Trial> trials = new ArrayList<>();
        List<Trial> failed = new ArrayList<>();
        int late = 0;
        for (Path board : boards(problem)) {
            Trial trial = new Trial(problem, board);
            System.out.println(trial.name + ": " + trial.result);
            trials.add(trial);
            if (!trial.result.equals(expected(board))) failed.add(trial);
            late = trial.result.equals("timeout") ? late + 1 : 0;
            if (late == PATIENCE) {
                System.out.println("Stopped after " + PATIENCE + " time-outs in a row.");
                break;
            }
        }
        int right = trials.size() - failed.size();
        System.out.println(right + " of " + trials.size() + " right.");
        if (right == 0) System.out.println("Does the program read standard input, and flush what it prints?");
        printTimes(trials);
        System.out.println("Paste all this into Gridyard's Check code.");
        if (!failed.isEmpty()) printFailure(failed.get(0));
        return failed.isEmpty();
    }

    static void printTimes(List<Trial> trials) {
        Trial slowest = Collections.max(trials, (a, b) -> Double.compare(a.time, b.time));
        System.out.println(String.format(Locale.ROOT, "Slowest board: %s, %s%.2f s. A judge allows %d s.",
                slowest.name, slowest.result.equals("timeout") ? "stopped after " : "", slowest.time, ALLOWED));
        long over = trials.stream().filter(trial -> trial.time > ALLOWED).count();
        if (over > 0) System.out.println("Over that limit: " + over + " of " + trials.size() + ".");
    }

    static void printFailure(Trial trial) throws IOException {
        System.out.println();
        System.out.println("First failing board: " + trial.name);
        if (Files.size(trial.board) <= PRINTABLE) Files.readAllLines(trial.board).forEach(System.out::println);
        else System.out.println("It is in " + trial.board);
        System.out.println("Right answer: " + printed(expected(trial.board)));
        System.out.println("Your program: " + printed(trial.result));
    }

    static String printed(String result) {
        return result.equals("output") ? "no output" : result.replaceFirst("^output ", "");
    }

    static List<Path> boards(String problem) {
        List<Path> boards = new ArrayList<>();
        while (true) {
            Path board = pack.resolve(problem).resolve(String.format(Locale.ROOT, "%03d.in", boards.size() + 1));
            if (!Files.exists(board)) return boards;
            boards.add(board);
        }
    }

    static String expected(Path board) throws IOException {
        Path answer = board.resolveSibling(board.getFileName().toString().replace(".in", ".out"));
        return "output " + text(Files.readAllBytes(answer)).trim();
    }

    /** Returns the part of the board's line that follows its name. */
    static String run(Path board) throws Exception {
        Files.copy(board, work.resolve(BOARD_FILE), StandardCopyOption.REPLACE_EXISTING);
        // Java translates its messages, and _JAVA_OPTIONS would overrule our request for English.
        ProcessBuilder java = new ProcessBuilder(tool("java"), "-Xss16m", "-Xmx512m", "-XX:+UseSerialGC", "-Duser.language=en",
                "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-jar", "solution.jar");
        java.environment().remove("_JAVA_OPTIONS");
        running = java.directory(work.toFile()).redirectInput(board.toFile()).start();
        Drain stdout = new Drain(running.getInputStream());
        Drain stderr = new Drain(running.getErrorStream());
        if (!running.waitFor(seconds, TimeUnit.SECONDS)) {
            running.destroyForcibly().waitFor();
            return "timeout";
        }

        String errors = stderr.finish();
        String missing = find("(?:FileNotFound|NoSuchFile)Exception: (.*)", errors);
        if (missing != null) {
            throw new Advice("your program opens a file: " + missing + "\nComment out that line, read System.in, and run Check again.");
        }
        if (running.exitValue() != 0 && find("\\A(?:.*Picked up .*\\R)*(Error: .*(?:[Mm]ain|LinkageError))", errors) != null) {
            throw new Advice("cannot start your program.\n" + errors);
        }
        if (running.exitValue() != 0) return "crash " + cause(errors, running.exitValue());
        String output = oneLine(stdout.finish());
        return ("output " + output.substring(Math.max(0, output.length() - 120)).trim()).trim();
    }

    static String cause(String errors, int status) {
        String thrown = find("Exception in thread \"[^\"]*\" (.*)", errors);
        if (thrown == null) return "exit code " + status;
        String place = find("(?m)^\\s*at (?!java\\.|jdk\\.|sun\\.).*\\((.*)\\)", errors);
        return oneLine(thrown.substring(0, Math.min(120, thrown.length()))) + (place == null ? "" : " at " + place);
    }

    static void cleanUp() {
        if (running != null) running.destroyForcibly();
        delete(work.toFile());
    }

    static void delete(File file) {
        File[] entries = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (entries != null) for (File entry : entries) delete(entry);
        file.delete();
    }

    static String tool(String name) {
        return Paths.get(System.getProperty("java.home"), "bin", name).toString();
    }

    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static String oneLine(String text) {
        return text.replaceAll("[\\x00-\\x20]+", " ").trim();
    }

    /** Returns the first group of the first match, or null. */
    static String find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        return matcher.find() ? matcher.group(1) : null;
    }

    /** One timed run of the solution. */
    static class Trial {
        final String name;
        final Path board;
        final String result;
        final double time; // seconds

        Trial(String problem, Path board) throws Exception {
            this.board = board;
            name = problem + "-" + board.getFileName().toString().replace(".in", "");
            long began = System.nanoTime();
            result = run(board);
            time = (System.nanoTime() - began) / 1e9;
        }
    }

    /** Something for the user to put right before the check can go on. */
    static class Advice extends Exception {
        private static final long serialVersionUID = 1;

        Advice(String message) {
            super(message);
        }
    }

    /** Empties a pipe as it fills. Only the end is kept, so a flood cannot fill the memory. */
    static class Drain {
        static final int KEPT = 200000;
        final StringBuffer kept = new StringBuffer();
        final Thread thread;

        Drain(InputStream stream) {
            thread = new Thread(() -> {
                char[] buffer = new char[65536];
                try (Reader reader = new InputStreamReader(stream, StandardCharsets.UTF_8)) {
                    for (int count; (count = reader.read(buffer)) >= 0; ) {
                        kept.append(new String(buffer, 0, count).replaceAll("\\s{2,}", "\n"));
                        if (kept.length() > 2 * KEPT) kept.delete(0, kept.length() - KEPT);
                    }
                } catch (IOException closed) {
                    // The program was killed, and its output no longer matters.
                }
            });
            thread.start();
        }

        String finish() throws InterruptedException {
            thread.join(TimeUnit.SECONDS.toMillis(seconds));
            return kept.toString();
        }
    }

    /**
     * A compiled class, read without running it (JVM specification, chapter 4), and a copy in which
     * each string that names an input file names BOARD_FILE instead.
     */
    static class ClassFile {
        static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8;
        /** The size in bytes of each kind of constant, by tag. */
        static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        final ByteArrayOutputStream redirected = new ByteArrayOutputStream();
        final String name;
        boolean hasMain;
        boolean readsFile;

        ClassFile(byte[] bytes) throws IOException {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            in.skipBytes(8);
            int count = in.readUnsignedShort();
            String[] texts = new String[count];
            int[] tags = new int[count];
            int[] targets = new int[count];
            int[] ends = new int[count];
            boolean usesFiles = false;
            for (int i = 1; i < count; i++) {
                int tag = tags[i] = in.readUnsignedByte();
                if (tag == UTF8) texts[i] = in.readUTF();
                else if (tag == CLASS || tag == STRING) targets[i] = in.readUnsignedShort();
                else in.skipBytes(SIZES[tag]);
                ends[i] = bytes.length - in.available();
                usesFiles |= tag == UTF8 && (texts[i].startsWith("java/io/File") || texts[i].startsWith("java/nio/file/"));
                if (tag == LONG || tag == DOUBLE) i++;
            }
            int poolEnd = bytes.length - in.available();

            in.skipBytes(2);
            name = texts[targets[in.readUnsignedShort()]].replace('/', '.');
            in.skipBytes(2);
            in.skipBytes(2 * in.readUnsignedShort());
            readMembers(in, texts); // fields
            readMembers(in, texts); // methods

            // BOARD_FILE is appended as a new constant, since a field may share the old one's text.
            ByteBuffer patched = ByteBuffer.wrap(bytes).putShort(8, (short) (count + 1));
            for (int i = 1; usesFiles && i < count; i++) {
                if (tags[i] != STRING || !namesInput(texts[targets[i]])) continue;
                patched.putShort(ends[i] - 2, (short) count);
                readsFile = true;
            }
            DataOutputStream out = new DataOutputStream(redirected);
            out.write(bytes, 0, poolEnd);
            out.writeByte(UTF8);
            out.writeUTF(BOARD_FILE);
            out.write(bytes, poolEnd, bytes.length - poolEnd);
        }

        void readMembers(DataInputStream in, String[] texts) throws IOException {
            for (int members = in.readUnsignedShort(); members > 0; members--) {
                in.skipBytes(2);
                String signature = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
                hasMain |= signature.equals("main([Ljava/lang/String;)V") || signature.equals("main()V");
                for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                    in.skipBytes(2);
                    in.skipBytes(in.readInt());
                }
            }
        }

        static boolean namesInput(String text) {
            String file = text.replaceAll(".*[/\\\\]", "").toLowerCase(Locale.ROOT);
            return !file.contains("out") && file.matches(".+\\.(txt|in|inp|dat)|input\\w*");
        }
    }
}
