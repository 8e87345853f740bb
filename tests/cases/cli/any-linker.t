# A linker that refuses GNU's options, as that of macOS does, is given none.
$ make -s -C $ROOT CC="sh $PWD/cc.sh" --eval 'flags: ; @echo $(LDLIBS)' flags | tr ' ' '\n' | grep -e -Wl -e yaml | sed 's|.*/||'
  libyaml.a
-- cc.sh --
case "$*" in *-Wl,*) exit 1;; esac
exec cc "$@"
