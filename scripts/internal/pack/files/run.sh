#!/bin/sh
# Runs a program on every board of one problem and prints a line per board.
#   sh run.sh lab ./a.out
#   sh run.sh tetromino java Main

seconds=${GRIDYARD_SECONDS:-10}
patience=3 # time-outs in a row that end the run

fail() {
  printf 'run.sh: %s\n' "$1" >&2
  exit 2
}

# macOS has no setsid and dash no job control in a script, so walk the process tree.
kill_tree() {
  kill -9 $(ps -ef | awk -v root="$1" '
    function visit(pid, child) {
      print pid
      for (child in parent) if (parent[child] == pid) visit(child)
    }
    NR > 1 { parent[$2] = $3 }
    END { visit(root) }') 2>/dev/null
}

# Kills any job that stays current for too long. Ends when the work folder goes.
watchdog() {
  watched= ticks=0
  while sleep 1 && [ -d "$work" ]; do
    read -r running pid <"$work/current" || continue
    if [ "$running" = "$watched" ]; then ticks=$((ticks + 1)); else watched=$running ticks=0; fi
    if [ "$ticks" -eq "$seconds" ]; then
      : >"$work/$running.late"
      kill_tree "$pid"
    fi
  done
}

# Only the end of each stream is kept, so a flood cannot fill the disk.
run_program() {
  {
    { "$@" <"$input" 4>&-; echo $? >"$work/status"; } 2>&4 |
      LC_ALL=C tr -s '\000-\040' '[ *]' | tail -c 121 >"$work/stdout"
  } 4>&1 | tail -c 200000 >"$work/stderr"
}

# The byte range drops a UTF-8 character that tail cut in two.
read_output() {
  LC_ALL=C awk '{
    sub(/ $/, "")
    if (length($0) > 120) $0 = substr($0, 2)
    sub(/^[\200-\277]*/, "")
    sub(/^ /, "")
    print
  }' "$work/stdout"
}

# A Java exception with its place in the program, else the last error message, else the exit code.
read_cause() {
  LC_ALL=C awk -v status="$status" '
    { gsub(/[\001-\040]+/, " "); sub(/^ /, ""); sub(/ $/, "") }
    sub(/^.*Exception in thread "[^"]*" /, "") { thrown = $0; place = ""; next }
    /^at / {
      if (place == "" && !/^at (java|jdk|sun)\./ && sub(/^.*\(/, "") && sub(/\)$/, "")) place = " at " $0
      next
    }
    /Error|Exception|what\(\)|Assertion|^panic/ { message = $0 }
    $0 != "" { last = $0 }
    END {
      if (thrown != "") print substr(thrown, 1, 120) place
      else if (message != "") print substr(message, 1, 120)
      else if (status == 139) print "Segmentation fault"
      else print "exit code " status (last == "" ? "" : ": " substr(last, 1, 120))
    }' "$work/stderr"
}

never_started() {
  [ "$status" -eq 126 ] || [ "$status" -eq 127 ] ||
    grep -Eq "ClassNotFoundException|find or load main class|wrong name:|UnsupportedClassVersion|access jarfile|compilation failed|can't open file|Cannot find module" "$work/stderr"
}

case $#:$1 in
  1:*) fail "name your program too, as in: sh run.sh lab ./a.out" ;;
  *:lab | *:tetromino) problem=$1 ;;
  *) fail "usage: sh run.sh lab|tetromino COMMAND [ARGUMENT...]" ;;
esac
shift
case $seconds in *[!0-9]* | 0) fail "GRIDYARD_SECONDS must be a whole number above 0" ;; esac
boards=$(dirname -- "$0")/$problem
[ -f "$boards/001.in" ] || fail "no boards in $boards; keep run.sh in the unzipped folder"
command -v "$1" >/dev/null || fail "cannot start $1: no such program (one in this folder is written ./NAME)"

work=$(mktemp -d) || exit 2
job=
trap '[ -z "$job" ] || kill_tree "$job"; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM
watchdog >/dev/null 2>&1 &

tried=0 right=0 late=0
for input in "$boards"/[0-9][0-9][0-9].in; do
  number=${input##*/}
  name=$problem-${number%.in}
  tried=$((tried + 1))

  run_program "$@" 2>/dev/null &
  job=$!
  echo "$name $job" >"$work/current"
  wait "$job" 2>/dev/null
  job=
  : >"$work/current"

  if [ -e "$work/$name.late" ]; then
    echo "$name: timeout"
    late=$((late + 1))
    [ "$late" -lt "$patience" ] && continue
    echo "Stopped after $patience time-outs in a row."
    break
  fi
  late=0

  read -r status <"$work/status"
  if [ "$status" -ne 0 ]; then
    if [ "$tried" -eq 1 ] && never_started; then
      cat "$work/stderr" >&2
      fail "cannot start: $*"
    fi
    printf '%s: crash %s\n' "$name" "$(read_cause)"
    continue
  fi

  output=$(read_output)
  printf '%s: output%s\n' "$name" "${output:+ $output}"
  read -r expected <"${input%.in}.out"
  [ "$output" != "$expected" ] || right=$((right + 1))
done

echo "$right of $tried right."
[ "$right" -gt 0 ] || echo "Does the program read standard input, and flush what it prints?"
echo "Paste all this into Gridyard's Check code."
[ "$right" -eq "$tried" ]
