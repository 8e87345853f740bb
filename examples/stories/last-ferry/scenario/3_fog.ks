@bg fog fade 1200
瀬戸の真ん中で、霧が出た。@p
船長：澪、舳先に立て。島の鐘を聞くんだ。@p
老人：一つなら左、二つなら右、三つならそのまま。@l昔からそう決まっとる。@p
@call bell.ksc
if (heard >= 2) {
    @jump 4_island.ks
}
@jump 5_bridge.ks
