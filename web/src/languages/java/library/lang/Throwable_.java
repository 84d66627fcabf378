package library.lang;

import library.vm.Native;

public class Throwable_ implements java.io.Serializable {
    public Object origin = Native.here();
    private final String message;
    private Throwable cause;

    public Throwable_() {
        this(null, null);
    }

    public Throwable_(String message) {
        this(message, null);
    }

    public Throwable_(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    public Throwable_(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public String toString() {
        String said = getLocalizedMessage();
        return getClass().getName() + (said == null ? "" : ": " + said);
    }

    public void printStackTrace() {
        System.err.println(this);
    }
}
