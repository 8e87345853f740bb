# A build that has the browser's player writes the page, and any other names the command that adds it.
# web/tests/player has the tests of the page.
$ codexc export a.ks -o a.html 2> said && grep -c '<script id="game"' a.html || grep -c 'run `make player`' said
  1
-- a.ks --
Hello.@p
