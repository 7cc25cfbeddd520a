# Arguments: a mark that is in the child's environment, and then folders to delete.
# A line of input asks the child to stop. The end of the input kills it, a second later if no line came.
trap '' TERM INT HUP PIPE
mark=$1
shift

# A wrapper can take the child out of our group, so this lists whatever has the mark or descends from the group.
strays() {
	marked=$(grep -lsa "$mark" /proc/[0-9]*/environ | cut -d/ -f3 | tr '\n' ' ')
	{ ps -A -o pid= -o ppid= -o pgid= || cat /proc/[0-9]*/stat | sed 's/ (.*) . / /'; } 2>/dev/null |
		awk -v group=$$ -v marked="$marked" '
			{ parent[$1] = $2; groups[$1] = $3; if ($3 == group) ours[$1] = 1 }
			END {
				for (i = split(marked, ids); i > 0; i--) ours[ids[i]] = 1
				for (id in parent) {
					for (up = id; up in parent && up > 1 && !(up in ours); ) up = parent[up]
					if (up in ours && groups[id] != group) print id
				}
			}'
}

echo
read -r asked
found=$(strays)
kill -TERM $found 0 2>/dev/null
if [ "$asked" ]; then read -r _; else sleep 1; fi
kill -KILL $found $(strays) 2>/dev/null
rm -rf -- "$@"
kill -KILL 0
