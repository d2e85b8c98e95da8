#!/bin/sh
# Adds the Camelback in this folder to your applications, and has it open .coaster files. Run it again after a move.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
# The escapes that a desktop entry needs inside quotes.
program=$(printf '%s' "$here/camelback" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
mkdir -p "$data/applications" "$data/mime/packages"

cat >"$data/applications/camelback.desktop" <<END
[Desktop Entry]
Type=Application
Name=Camelback
Comment=Roller coaster designer and ride analyzer
Exec="$program" %f
Icon=$here/camelback.png
Categories=Graphics;
MimeType=application/x-camelback;
StartupWMClass=camelback
END

cat >"$data/mime/packages/camelback.xml" <<END
<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-camelback">
    <comment>Camelback design</comment>
    <glob pattern="*.coaster"/>
  </mime-type>
</mime-info>
END

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Camelback is in your applications, and opens .coaster files."
