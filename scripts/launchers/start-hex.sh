#!/bin/sh
# Opens Hex to the local network, and shows its address.
server=$(dirname "$0")/hex-server
[ -t 0 ] || exec "$server" --lan "$@"
"$server" --lan "$@" && exit
# The window would close before its error could be read.
printf 'Press Enter to close.'
read -r _
exit 1
