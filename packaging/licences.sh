# shellcheck shell=bash
# Collects the licences of what a download bundles. The scripts that make the downloads source this.

# add_licence FOLDER COPYRIGHT-FILE SOURCE-PACKAGE VERSION
add_licence() {
    cp "$2" "$1/$3.txt"
    echo "$3 $4" >>"$1/README.txt"
}

# add_licences FOLDER INSTALLED-PACKAGE...
add_licences() {
    local folder=$1 source version package
    mkdir -p "$folder"
    cp -rL /usr/share/common-licenses "$folder"
    cat >"$folder/README.txt" <<'TEXT'
Stylomap is free software under the GNU General Public License, version 3 (common-licenses/GPL-3).
It comes with parts of the Debian source packages below. Each has a file here with its authors and licence;
where that refers to /usr/share/common-licenses, see the folder common-licenses.
On Debian, "apt-get source NAME=VERSION" gets a package's source code.

TEXT
    cp packaging/copyright "$folder/stylomap.txt"
    # shellcheck disable=SC2016  # dpkg-query expands these
    dpkg-query -W -f '${source:Package} ${source:Version} ${Package}\n' "${@:2}" | sort -uk1,1 |
        while read -r source version package; do
            add_licence "$folder" "/usr/share/doc/$package/copyright" "$source" "$version"
        done
}
