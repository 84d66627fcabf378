#!/bin/sh
# Runs a program on every board of one problem and prints a line per board.
# In your program's folder, with gridyard-tests unzipped into it:
#   sh gridyard-tests/run.sh PROBLEM ./a.out
#   sh gridyard-tests/run.sh PROBLEM java Main

seconds=${GRIDYARD_SECONDS:-10}
patience=3 # time-outs in a row that end the run
printable=600 # bytes of the largest board that is printed
start_failure="ClassNotFoundException|find or load main class|Main method (not|is not|must)|find main\(|no main manifest|wrong name:|UnsupportedClassVersion|(access|corrupt) jarfile|create the Java Virtual|compilation failed|can't open file|Cannot find module"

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

# The date of older macOS has no %N.
case $(date +%N) in
  *[!0-9]* | '') milliseconds() { perl -MTime::HiRes=time -e 'printf "%.0f", time * 1000'; } ;;
  *) milliseconds() { echo $(($(date +%s%N) / 1000000)); } ;;
esac

# Only the end of each stream is kept, so a flood cannot fill the disk.
run_program() {
  {
    { "$@" <"$input" 4>&-; echo $? >"$work/status"; } 2>&4 |
      LC_ALL=C tr -s '\000-\040' '[ *]' | tail -c 121 >"$work/stdout"
  } 4>&1 | tail -c 200000 >"$work/stderr"
}

# Sets status, which is "late" after a time-out, and elapsed, in milliseconds.
run_board() {
  runs=$((runs + 1)) began=$(milliseconds)
  run_program "$@" 2>/dev/null &
  job=$!
  echo "$runs $job" >"$work/current"
  wait "$job" 2>/dev/null
  job=
  : >"$work/current"
  elapsed=$(($(milliseconds) - began))
  if [ -e "$work/$runs.late" ]; then status=late; else read -r status <"$work/status"; fi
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

# Sets result to the part of the board's line that follows its name.
read_result() {
  case $status in
    late) result=timeout ;;
    0) output=$(read_output) && result="output${output:+ $output}" ;;
    *) result="crash $(read_cause)" ;;
  esac
}

# Runs the first board, and fails with a complaint if the program never began.
starts() {
  complaint="$1: no such program (one in this folder is written ./NAME)"
  command -v "$1" >/dev/null || return 1
  run_board "$@"
  read_result
  case $status in 0 | late) return 0 ;; esac
  complaint=$(printf '%s\n' "$*" && cat "$work/stderr")
  case $status in 126 | 127) return 1 ;; esac
  # Java translates its messages, so ask for them again in English.
  first_elapsed=$elapsed
  run_board env "_JAVA_OPTIONS=$_JAVA_OPTIONS -Duser.language=en" "$@"
  elapsed=$first_elapsed
  ! grep -Eq "$start_failure" "$work/stderr"
}

# From inside the pack, the program may be in the folder that holds the pack.
run_first_board() {
  starts "$@" && return
  first_complaint=$complaint
  [ "$(pwd -P)" = "$pack" ] && cd -P .. && starts "$@" && return
  fail "cannot start $first_complaint"
}

list_problems() {
  for first in "$pack"/*/001.in; do
    [ -f "$first" ] && basename "$(dirname "$first")"
  done | paste -s -d '|' -
}

print_times() {
  printf 'Slowest board: %s, %s%d.%02d s. A judge allows %d s.\n' \
    "$slowest" "$stopped" $((longest / 1000)) $((longest % 1000 / 10)) "$allowed"
  [ "$over" -eq 0 ] || echo "Over that limit: $over of $tried."
}

print_failure() {
  printf '\nFirst failing board: %s\n' "$failed"
  if [ $(($(wc -c <"$failed_input"))) -le "$printable" ]; then
    cat "$failed_input"
  else
    printf 'It is in %s\n' "$failed_input"
  fi
  echo "Right answer: $(cat "${failed_input%.in}.out")"
  [ "$failed_result" != output ] || failed_result='no output'
  printf 'Your program: %s\n' "${failed_result#output }"
}

pack=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd -P) || exit 2
problems=$(list_problems)
[ -n "$problems" ] || fail "no boards in $pack; keep run.sh in the unzipped folder"
case "|$problems|" in
  *"|$1|"*) problem=$1 ;;
  *) fail "usage: sh $0 $problems COMMAND [ARGUMENT...]" ;;
esac
shift
[ $# -gt 0 ] || fail "name your program too, as in: sh $0 $problem ./a.out"
case $seconds in *[!0-9]* | 0) fail "GRIDYARD_SECONDS must be a whole number above 0" ;; esac
case ${1##*/} in
  java | java.exe) allowed=5 ;;
  python* | pypy* | py | py.exe | *.py) allowed=8 ;;
  *) allowed=2 ;;
esac

work=$(mktemp -d) || exit 2
job= runs=0
trap '[ -z "$job" ] || kill_tree "$job"; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM
watchdog >/dev/null 2>&1 &

tried=0 right=0 late=0 over=0 longest=0 slowest= failed=
while number=$(printf %03d $((tried + 1))) && input=$pack/$problem/$number.in && [ -f "$input" ]; do
  name=$problem-$number tried=$((tried + 1))
  if [ "$tried" -eq 1 ]; then
    run_first_board "$@"
  else
    run_board "$@"
    read_result
  fi
  printf '%s: %s\n' "$name" "$result"

  read -r expected <"${input%.in}.out"
  if [ "$result" = "output $expected" ]; then
    right=$((right + 1))
  elif [ -z "$failed" ]; then
    failed=$name failed_input=$input failed_result=$result
  fi

  [ "$elapsed" -le $((allowed * 1000)) ] || over=$((over + 1))
  if [ -z "$slowest" ] || [ "$elapsed" -gt "$longest" ]; then
    slowest=$name longest=$elapsed stopped=
    [ "$result" != timeout ] || stopped='stopped after '
  fi

  if [ "$result" = timeout ]; then late=$((late + 1)); else late=0; fi
  if [ "$late" -eq "$patience" ]; then
    echo "Stopped after $patience time-outs in a row."
    break
  fi
done

echo "$right of $tried right."
[ "$right" -gt 0 ] || echo "Does the program read standard input, and flush what it prints?"
print_times
echo "Paste all this into Gridyard's Check code."
[ -z "$failed" ] || print_failure
[ "$right" -eq "$tried" ]
