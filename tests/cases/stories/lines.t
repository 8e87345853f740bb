# A KS line runs over source lines up to a closing wait. A voice goes to the next spoken line.
$ codexc lines tale | tr -d '\r'
  ﻿id,speaker,source,text,status,voice,file,line
  story/title,,灯台,,,,scenario/1.ks,1
  speaker/灯里,,灯里,,,,scenario/1.ks,5
  hello,灯里,おかえり。@l寒かった？@r入って。,,,akari_001,scenario/1.ks,5
  sign,,第一夜,,,,scenario/1.ks,8
  yes,,うん,,,,scenario/1.ks,11
  speaker/澄,,澄,,,,scenario/1.ks,12
  la176bc2cae,澄,ただいま。,,,,scenario/1.ks,12
$ codexc lines tale --speaker 灯里 | tr -d '\r'
  ﻿id,speaker,source,text,status,voice,file,line
  hello,灯里,おかえり。@l寒かった？@r入って。,,,akari_001,scenario/1.ks,5
$ codexc lines tale --speaker 灯理
  error: no line has the speaker `灯理`; did you mean `灯里`?
  [2]

# A translation takes the place of the whole line, in play and in Op[], and may be typed with bare quotes.
$ codexc play tale --lang en --choose 0
  [voice play: akari_001]
  .
  Akari
    Welcome "home".
  .
  Akari
    Come in.
  .
  [text sprite set: sign, First night]
  .
    0) Yes
  > Yes
  .
  澄
    ただいま。
  .
  The end.
$ ks2op tale --lang en | grep -E '"(title|text|who|label)"' | tr -s ' '
   "title": "The Light",
   "text": "Welcome \"home\".",
   "who": "Akari"
   "text": "Come in.",
   "who": "Akari"
   "text": "First night"
   "label": "Yes",
   "text": "ただいま。",
   "who": "澄"
$ codexc play tale --lang de | head -2
  warning: the story has no table for `de`, so its source is shown; it has `en`
  [voice play: akari_001]
  .

# A new table makes a build run again, and the image has both languages.
$ codexc build tale -o out 2> /dev/null; printf 'ID;Text\nhello;Hallo\n' > tale/lines/de.csv
  out: 1 built, 0 unchanged; 4 files written, 0 removed
$ codexc build tale -o out 2> /dev/null; ls out; codexc play out/tale.cxb --lang de | grep Hallo
  out: 1 built, 0 unchanged; 5 files written, 0 removed
  content.db
  tale.cxb
  tale.de.ops.json
  tale.en.ops.json
  tale.ops.json
    Hallo

# Parts that are written alike are used in order, and the last serves again.
$ codexc play dice.ksc --lang en
  [2] 1 2 2 {}
  .
  The end.

# Broken tables are refused at the row, and left alone.
$ printf 'id,text\na,"One\nb,"Two"\n' > dice.fr.csv; codexc lines dice.ksc --lang fr
  dice.fr.csv:2:1: error[E_SYNTAX]: a quote that opens a cell of this row is not closed
      2 | a,"One
        | ^^^^^^
    note: such a cell ends with `"`, and a quote inside it is written `""`
  1 error, 0 warnings
  [1]
$ printf 'id,text\nroll,"x\n\x82\xcd"\n' > dice.fr.csv; codexc play dice.ksc --lang fr 2>&1 | grep -v '|'
  dice.fr.csv:2:1: error[E_INVALID_UTF8]: this table is not UTF-8 text
    note: in the spreadsheet, save it as "CSV UTF-8"; Shift_JIS and UTF-16 are not read
  1 error, 0 warnings
  [1]
$ printf '\xff\xfei\0d\0' > dice.fr.csv; codexc check dice.ksc 2>&1 | grep -v '|'
  dice.fr.csv:1:1: error[E_INVALID_UTF8]: this table is not UTF-8 text
    note: in the spreadsheet, save it as "CSV UTF-8"; Shift_JIS and UTF-16 are not read
  1 error, 0 warnings
  [1]
$ printf 'id,text\nroll,a\nroll,b\n' > dice.fr.csv; ks2op dice.ksc --lang fr 2>&1 | grep DUPLICATE
  dice.fr.csv:3:1: error[E_DUPLICATE_ID]: two rows have the id `roll`
  [1]

# Pins keep the mark, the line ends and the indentation.
$ printf '\xef\xbb\xbf#\r\nOne\r\n#\r\nchoice {\r\n\t"a" { } "b" { }\r\n}' > crlf.ksc
$ codexc lines crlf.ksc --pin; cat -A crlf.ksc; echo
  warning: crlf.ksc:5: `b` is not pinned, since another line starts there; give it a line of its own
  pinned 2 lines
  M-oM-;M-?//@id lb37858a76d^M$
  #^M$
  One^M$
  #^M$
  choice {^M$
  ^I//@id l0a75b918a5^M$
  ^I"a" { } "b" { }^M$
  }
-- tale/scenario/1.ks --
; title: 灯台
@voice akari_001
#灯里
;@id hello
おかえり。@l寒かった？@r
入って。@p
;@id sign
@text sign 第一夜
choice {
    ;@id yes
    "うん" {
        澄：ただいま。@p
    }
}
-- tale/lines/en.csv --
id,text
story/title,The Light
speaker/灯里,Akari
hello,Welcome "home".@pCome in.
sign,First night
yes,Yes
-- dice.ksc --
n = 0
def next() {
    n += 1
    return n
}
//@id roll
#
{next()}、{next()}、{[n]}
#
-- dice.en.csv --
id,text
roll,{ [n] } {next()} {next()} {next()} {}
