package library.lang;

import library.vm.Hooks;
import library.vm.Native;

/** It can have no static initialiser, since literals are made before any class is initialised. */
public final class String_ {
    public final Object text;

    /** The second parameter keeps this apart from Java's own constructors. */
    public String_(Object text, Hooks ours) {
        this.text = text;
    }

    public int length() {
        return Native.length(text);
    }

    public String toString() {
        return (String) (Object) this;
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }
}
