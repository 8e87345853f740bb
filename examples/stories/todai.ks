; 嵐の夜、灯台守の家の戸を誰かが叩く。
*evening
trust = 0
@bg lamp_room fade 800
@bgm storm vol 60 fade 1200
三日目の嵐だった。@l@r
油の缶は、あと二つしかない。@p

@se knock
@ch nagi wet C fade 300
#ナギ
すみません、舟が岩に乗り上げて……。@l@r
朝まで置いてもらえませんか。@p
#

choice {
    "火のそばへ通す" {
        trust += 2
        @ch_expr nagi relieved
        ナギ：ありがとう。手が動くようになったら、何でも手伝います。@p
    }
    "まず名前を聞く" {
        trust += 1
        ナギ：ナギです。港の網元の、末の娘。@p
    }
    "納屋を指さす" {
        @ch_hide nagi fade 300
        娘は何も言わず、雨の中へ戻っていった。@p
    }
}

@call lamp_fails
if (trust >= 1) {
    @jump together
} else {
    @jump alone
}

*together
ナギ：レンズは私が回します。あなたは芯を！@p
二人で回した光は、夜明けまで一度も止まらなかった。@p
@jump dawn

*alone
一人でレンズを押すあいだに、火は二度消えた。@p
@jump dawn

*lamp_fails
@shake 8 400
真夜中、歯車が嫌な音を立てて止まった。@p
@return

*dawn
@bgm_stop fade 2000
@bg quay_morning fade 1500
朝、海は何事もなかったように凪いでいた。@p
