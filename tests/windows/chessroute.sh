#!/bin/sh
# Stands in for the command in its tests, and runs $CHESSROUTE_EXE under Wine.
# Wine decodes arguments and file names by the locale, so the C locale becomes its UTF-8 twin.
[ "${LC_ALL:-C}" != C ] || export LC_ALL=C.UTF-8
exec wine "$CHESSROUTE_EXE" "$@"
