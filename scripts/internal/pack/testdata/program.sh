# Behaves as the first line of its input says.
read -r behaviour
case $behaviour in
  right) echo 27 ;;
  spaced) printf '\n a\t\tb \r\n27\r\n\n' ;;
  flood) head -c 500000 /dev/zero >&2; cat; echo 12345 ;;
  throw)
    echo 'debugging
Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: 5
	at java.base/java.util.ArrayList.get(ArrayList.java:427)
	at Main.solve(Main.java:12)
	at Main.main(Main.java:3)' >&2
    exit 1 ;;
  exit) exit 3 ;;
  hang) yes | cat ;;
esac
