# What a Japanese input method leaves in code is named, and one run of `fix` mends it.
$ codexc check wide.lattice 2>&1 | grep -v ' | '
  wide.lattice:1:17: error[E_SYNTAX]: `“` is a full-width character
    note: code is written with half-width characters: use `"`
  wide.lattice:2:1: error[E_SYNTAX]: `／／` is full-width
    note: code is written with half-width characters: use `//`
  wide.lattice:4:18: error[E_SYNTAX]: an arrow is written `->`, in half-width characters
  wide.lattice:5:18: error[E_SYNTAX]: an arrow is written `->`, in half-width characters
  wide.lattice:6:19: error[E_SYNTAX]: an arrow is written `->`, in half-width characters
  wide.lattice:6:22:   note: the same holds here
  wide.lattice:7:19: error[E_SYNTAX]: `；` is a full-width character
    note: code is written with half-width characters: use `;`
  6 errors, 0 warnings
  [1]
$ codexc fix wide.lattice > /dev/null 2>&1; cat wide.lattice; codexc check wide.lattice --format json
  story s (title: "灯台", entry: a);
  // 第一章
  scene s {
    block a { next -> b; }
    block b { next -> cd; }
    block cd { next -> end1; }
    block end1 { end; }
  }
  []
# A string that is closed with a curly quote gets the same advice in every language.
$ codexc check quote.lattice quote.ksc quote.crn 2>&1 | grep -v ' | '
  quote.crn:2:12: error[E_PARSE]: this string is not closed
  quote.crn:2:15:   note: `”` is only text: a string ends with a half-width `"`
  quote.ksc:1:4: error[E_SYNTAX]: this string is not closed
  quote.ksc:1:7:   note: `”` is only text: a string ends with a half-width `"`
  quote.lattice:3:9: error[E_SYNTAX]: this `{` is never closed
    note: end it with `}`
  quote.lattice:4:1:   note: its `}` is probably missing above this line
  quote.lattice:3:17: error[E_SYNTAX]: this string is not closed
  quote.lattice:3:20:   note: `”` is only text: a string ends with a half-width `"`
  quote.lattice:4:17: error[E_SYNTAX]: the character `「` (U+300C) cannot stand here
    note: text goes between `{` and `}`, as in `{ 「…」 }`
  5 errors, 0 warnings
  [1]
-- wide.lattice --
story s (title: “灯台”, entry: a);
／／ 第一章
scene s {
  block a { next －＞ b; }
  block b { next → cd; }
  block cd { next => ｅｎｄ１; }
  block end1 { end； }
}
-- quote.lattice --
story s;
scene s {
block a { text: "灯台”; }
block b { text: 「灯台」; }
}
-- quote.ksc --
bg("灯台”)
-- quote.crn --
struct s size=1x1
  floor id="灯台”
