#!/bin/sh
# Stands in for the engine's build script. It compiles nothing, and acts as the project's files say.
cd /project || exit
mkdir -p Binaries Intermediate Saved Plugins/PlaygradeProbe/Binaries
find Source Plugins -name '*.cpp' -newer Intermediate/stamp > Intermediate/changed 2> /dev/null
touch Intermediate/stamp /engine/Engine/Build/written-by-the-build || exit
[ -e Config/build.sh ] && . Config/build.sh
grep -rq LeftShift Source && touch Binaries/sprints
echo 'Result: Succeeded'
