// Written by "pnpm puzzles", which only appends. See ../line.ts for the form of a line.
export const LINES: string = `
54|ni/lp/sQY/wf/aqzu/bdo|||kjmgtVxhyeZRUrcv|8S-1|TS-2|2
628|ejd/gwvp/iqc/nZy/brz/sto|||XVmYxklfahu|QH-5|QD-5|19
804|qmj/wt/rkl/ncxv/psg/fou|||yz|TD-f|9S-3|25
1230|zfwu/paZ/dkV/xqs/nmj/|||WcltiyobvreRgh|9D-6|QH-6 QC-6 9S-6|26
1352|hvmg/zt/luq/nbd/YVs/apfZ|||SWxryijcwXoek|TC-3|8D-1|23
1482|q/gutr/zwl/esp/kxi/m|||hovy|JS-f|TH-2|25
1486|Xwki/feb//rdy/na/quz|||shWSotxclvgmZjp|JD-3|9H-3 8H-3 7S-3|21
1631|dsje/SrW/Xzf/Zmt//wxvp|||auqhgbnolkYciy|KH-5|8H-5 6H-5 QS-5 JD-5|26
1686|gd/er/o/t/ihx/Yuq|||vzpaskZclUmyw|JS-f|JC-4|15
1775|/uny/imo/erZ/hvx/fjqk|||YgWabptXVzwTdslc|8C-1|JC-1 KD-1 TC-1|26
1915|Zis/yrlgd/tve/zqa/kuw/|||xhoWpcm|TH-6|TD-6 9C-6 8D-6 KC-6|26
1959|ntyv/Yaf/di/m/goc/Wsj|||qwxhzkXpeZrlUbu|8S-3|8C-3|5
2099|dao/qerm//uVi/xny/Zjkh|||vpzsbtlfw|KC-3|TH-1 TH-3 KH-3 9D-3|21
2654|ut/edq//pxh/vly/m|||zi|9H-3|JH-3 TH-3|27
2731|Md/bQm/jo/cZU/z/fxYV|||kvlyeXwpanTrshqgtui|6D-f|TH-3|28
2776|vwp/aYo/Uyd/sg/r/xnu|||ikmWtZlqzehc|JC-6|JS-6|0
2863|bw/jgp/rhf/mdu/ktv/sxq|||yicoZznl|JD-5|JH-5|23
2980|uwl/jc/fms/rqo/hx/aYk|||tpeginyzv|QS-5|QC-5|29
4026|dig/tyv/jnz//lkh/mw|||sxpeuqoacr|JS-4|KH-4 QS-4 9D-4|28
4091|iYf/Xzq/ykto//gj/nb|||xuswhvmerplc|8C-4|8S-4 JC-4 7S-4|25
4127|vWp/ZyXR//Qazt/iheb/Udx|||ToPlrcVmjgwuqYsknNf|8S-3|JD-3 5D-3 QD-3 7S-3|24
4592|oip/sld/Zzy/knr/gwx/hmj|||vuqt|9S-f|8D-6|26
4631|/iez/jXr/hos/ptgd/uxw|||aZqvWbYfymklcn|TS-1|9C-1 8D-1|24
4864|vax/zgtr/io//Wbq/fy|||kemclswujYnp|JD-4|JS-4 JH-4|25
5057|QYd/rsu/bWx//ZUhca/mRi|||qXewMzovygftljVnkp|JD-4|QH-4 8C-4 8C-6 7H-4|12
5327|pbf/glys//dn/Umk/xiz|||qovtjuYrZhcw|KC-3|8S-3 QC-3 KS-3|30
5815|vyi/pjc/ZfX/bre/qag/wt|||TmolWshuzxdUknY|7C-4|8H-5|18
5906|hc/aZm/oVz/bd/tqe/wxr|||pfyskgviujnXl|8C-f|TH-6|30
6108|qw//dth/ery/lgom/vxz|||uksip|JD-2|9D-2 KH-2 TH-2|27
6292|trv/zdo/mnjeb/puX//hYif|||xZsywTqklcg|9C-5|8H-5 7S-5 6S-5 8S-5|21
6387|rpdY/Zxzt//jlh/em/nUw|||gqvyosicuk|TC-3|7C-3 QD-3 QD-6 TH-3|23
6425|uh/xki/jve/zgm/prd/|||bowytZqfsanl|TD-6|9H-6 TH-6 8D-6|29
6796|zur/fjs/v/ya/pxdb/khc|||TmeqnwXtgoli|7H-f|7H-6|7
6831|le/bfr/sQp/tgcZ/oUk/yzu|||qxjWwvnihTadmYX|7D-f|TC-3|19
6954|wpt/q/mz/iu/dx/yh|||l|KS-f|QH-3|26
7338|dkqni/gyx/Z/TYf/reu/wlm|||jcbPpXhovszt|7D-f|7D-4|0
7458|dml/pq//esx/i/kuwt|||gcyoh|9D-3|KD-3 9H-3 QD-3|28
7461|cel/vog/anz/Xyh/biq/pYj|||rtumswdxkUf|8S-4|9C-1|16
7494|Smj/pgW/hfa//tbq/ly|||kiwonsrxOzevXu|QH-4|9S-4 9D-4 8S-4 7H-4|15
7737|gr/wto/xvq/yk/n/j|||lufpzs|JH-f|TS-3|28
7770|/zwr/ldto/axpkh/vgi/my|||cYfjsZeunq|JH-1|JC-1 TC-1 9D-1 KH-1|25
7854|yZo/jx/Yei/gUr//nvhf|||aScklQWqszdutmwbXTp|JD-5|9D-5 8S-3 8S-5|20
8004|tiqn/vjz/ryx/sum/w/hpo|||l|JC-f|TH-6|25
8048|hmzu//lxg/cpj/deU/Qiy|||vwfkrnatsYoq|JH-2|QH-2 6C-2|21
8282|szf/gtk/emurl/vy//jpc|||bYxwqihno|JC-5|JS-5 TD-5 KH-5|24
8849|/oZs/tvjdY/qcz/eyn/Uag|||wVluhpirbmfxk|TC-1|8D-1 8D-6 7C-1 9C-1|27
9115|/qyZ/Uoj/lrv/dbg/Vfca|||zpuWnmYkhxseSwti|9H-1|9C-1 7H-1|22
9332|pj/fvo/myr/lt/ekx/nzi|||quhwZdgs|QC-5|JC-4|23
9336|aex/iX/Ych/qnf/urlj/k|||otmzwysvbTpg|9D-f|9D-6|30
9574|z/tvh/ecni//lm/rw|||gpqYdxukyos|QC-4|KS-4 TS-4 9H-4|29
9748|vhs/ydom/zwni/kre/xpa/|||Wjgcqltu|QH-6|TH-6 9H-6 7H-6|21
9923|uvp/yf/wd//bZi/XRzt|||VnsqjlmkhroTex|8S-5|KD-4 JD-4 9H-4 QD-4|18
9989|cfz//gbjd/xmi/Xkr/Yp|||oqeuhynawvsSQtZlWU|6C-2|8D-2 JS-2 JD-2|24
10008|Xsf/Zxz/vowtrm//ln/yq|||jbuVipgTYckhd|TS-6|8D-4 QD-2 QD-4 JS-4 TH-4|10
10072|kar/zxj/wu/g/ebsq/htnif|||dyvplmYco|JC-3|JS-3|30
10190|u/x/wit/qs/zyp/lm||||QC-f|QC-2|28
10217|pys/kh/wge/Yof/nat/ivr|||mzjqdbluxc|8C-2|8S-2|28
10535|sqd/ze/mrx/Zaki/wu/tj|||hnplovgy|9S-f|8D-6|28
10599|xal/yip/cg/mY/zu/rUj|||wqetofnvks|TD-f|9S-1|20
10703|mcw/jdy/shz/oxg//ekq|||utlvirnp|JD-5|KH-5 JH-5|28
10742|umo/dRW//zvy/fbqn/VYr|||gXwitkSQUexclspahZj|9S-3|JC-3 TS-3 JS-3|25
10862|lg/zjo/skx/rY/wfni/dZu|||UXmcbVqtyvhp|9H-f|TD-2|1
10870|/vir/tok/fXn/usy/gjz|||pqbmwx|KD-1|KH-1|19
10978|pki/xsg/zod/au/je/ht|||ZmqrlyVWnwv|9C-f|8H-2|15
11106|mgj/ok/zivp/sn/cbw/flx|||qtehuyr|TC-3|TS-3|21
11122|hmni/et//svx/way/rpl|||oguqzk|TC-3|9H-3 KD-3 KH-3|28
11181|nzw/d/xlp//myr/tjhf|||bkgYquoZsXvUReVic|8C-4|8D-4 9D-4 8S-4|25
11237|gWf/VeO/Ztp/lws/hYn/mck|||SuayodXvxzrbKiqj|JD-4|TS-3|16
11416|ash/lnki/oe/gwj/umd/zr|||yYpxZtcvq|9S-f|8D-4|28
11653|Unlg/TyX/Yxv/pdu//cPs|||fqbaojkhewmZzrit|QD-5|9C-5 QS-5 QH-5|22
11665|UnV//tlcZ/Xy/gjdb/ehx|||oavisukzYpqRrwfm|6D-5|7D-2 KH-2 8D-2 7S-2|7
12178|/lh/xer/zY/of/juvqni|||myUbwpXdkcgts|8S-2|9D-1 JS-1 JH-1 TS-1 9H-1|0
12294|h/lp//qdx/yt/Zu||||JD-3|9D-3 QH-3|30
12705|kjr/ahvq/nez//lui/gmo|||Zwxsftpycd|8D-4|JH-4 9H-4 JC-4|24
12730|eXu//gZsq/widY/nlt/rjm|||okbpxcTUavfhyWz|KS-2|JH-2 7C-2 TH-2|17
13128|au/ise/ngl/qth/xyv/|||wjpdrzomk|TC-6|QH-6 QS-6|23
13225|evm/lZ/poa/Wr/nfs/hzkic|||dyxYjgVtwqu|TH-4|7D-6|25
13368|/qwxs/pig/rYc/zfe/thv|||amludybjnko|8H-3|QC-1 9C-1 8C-1|20
13611|/Rt/ajgd/evs/Zyh/Ynu|||xrclXzmWwqbpoUVfik|TC-1|QD-1 8D-1|26
13745|omx/qhj/wz/irn/uve/bkt|||dfglcpyas|QC-1|8H-2|21
13803|Vnvq//dycZ/ekX/opY/gUt|||aWbfjlTzhixmurws|6S-3|QS-2 JH-2 8C-2 7D-2|17
14198|ihY/ZTk/rl/qu/cgz/Xaeb|||ndjswvWytmxpUfo|JC-4|JS-4|6
14303|w/pnh/e/o/ysqki/zmg|||tWdaurZlxv|9C-f|8H-6|7
14421|hxk/nme/rUfZ/lYyv/awzt/|||oVcsiupqbjgd|8D-6|8S-6 7D-6 QS-6 QD-6|27
14618|vwo/n/ck/jzr/sg/||||JC-6|TS-6 TC-6|28
14704|zricZ/w/So/qljeb/f/tpk|||gasynRVudWXvmhx|9H-6|7D-5|2
15002|kr/jyw/dz//cfebW/Xva|||sYiTqoxmUlnStuphg|9C-4|KS-4 7S-4 6H-4|28
15068|sly/pquo/nxZX/Vvg//met|||ijRzrwafbTchdk|TC-5|KH-5 JC-5 JC-6 6S-5|21
15313|tpy/qf/gUa/hdY/vjn/iwZ|||RkWuxoclzesrVm|8S-f|7H-2|22
15688|pn/m/l/eiv/ywt/xu|||zohrsq|TS-f|JD-4|23
15926|mclg/naqki/owh/fvz/rby/|||destxuZjp|JD-6|9C-6 TC-6 9H-6 KS-6|18
15939|cYe/vui/dt/xZm/yh/gopn|||waklrqzs|TS-f|9D-6|26
15942|mXy/fVe/ucgdb//qpo/Zzr|||jlwsaxUtikvYnh|9D-4|KH-4 8D-4 7S-2 7S-4|25
16008|uy/noh//lar/smdb/zxki|||ZgvXwfepjtq|JH-3|8D-3 7S-3 9H-3|15
16031|drz/mlw//tso/xjq/kvy|||niuhp|JD-3|JC-3 KH-3|27
16124|ep/kzd/vrwu/lhq/axs/mg|||iotZy|9C-f|JD-5|26
16238|/lbi/wke/qmh/uvp/jsr|||tozfanyZVxd|8D-1|9H-1 8H-1 JD-1|28
16504|bU/oQt/vfY//aksq/phu|||rWeywjizlXncxmg|9C-4|QD-4 JH-4|23
16820|tnp//qXu/wsz/Zvr/cUm|||ybeYjxgkdoMhQlaiVf|QH-4|8S-2 JD-2 JS-2 JS-3|2
17087|hZn/cqs/dmk//ejg/buxv|||ptlrziowyf|8S-4|TS-4 QC-4 QS-4|26
17334|kvom/qw/cdh/Wyz/ipa/|||lnurexgts|QC-6|TH-6 9D-6|23
17344|oUY/qbvpn/hyt/mwl//fca|||rXZVudjiexWgkzs|QC-5|7C-5 JD-5 TS-5 7H-5|26
17808|whc//grX/sYvpn/xjf/Tbo|||kumztUydliZeq|9D-4|JH-2 8C-2 JD-2 TS-2|21
17878|/xZca/Wez/nYvp/uid/oUr|||XkbjlfyqshmgVtw|KC-1|7H-1 QS-1 JD-1|29
17925|lwpn/Yxy/sjd/irfZ/gco/|||euVzkbmvqht|QD-6|TS-6 9S-6 8D-6 7D-6|17
18106|hxz/viw/Yosp//kyc/gml|||utq|JH-4|KC-4 JD-4|27
18267|mwt/ryu/Wzi//xsnh/Zjvp|||UYqfedoakbgcl|TS-6|TD-4 QD-4 9D-4 JD-4|19
18504|xsp/hd/yl/wm/iuo/rtvq|||Zz|JC-f|TH-5|26
18775|hVp/Ua/zmy/lqt/gd/cvr|||fukXZYoiQwjnbexs|7H-f|JS-4|15
18815|rewu/dkl/gvm//bys/aix|||otXhzjqpfn|TS-4|QH-4 TH-4 QC-4 QC-6|24
19092|dia/elp/Wth//czomg/wyj|||fuVNRvrnkXZqsxb|7S-4|9D-4 TH-4 9C-4|23
19350|nmY/UQy/vcu/ebwt/Wgj/|||zhdaxZklifrospq|JH-6|KH-6 KC-6 QD-6|27
19404|mx/tyni/vfr/lcu/ze/qhs|||jdpZwYkago|JC-4|JS-4|26
19580|YZo/ekwt/ir/Vq/hf/vly|||pzgcxmnsjud|8S-f|JC-2|28
19678|/sln/qfc/uj/kwto/phyv|||bYgUemrxiz|KS-1|QD-1 JC-1 KH-1 QS-1|28
19984|dx/sueY/ql//iw/ph|||kVUoygZmzvct|QD-5|KD-4 8H-4 7C-4|15
20396|/Qhl/pYn/vjf/iyom/cZW|||ezxdTtskaVwgSrqXbuU|6C-1|TD-1 TH-1|25
20417|fv/pre/gly/ojn/tis/uzd|||wxqZamkh|9D-4|QS-3|19
20435|mTz/wse/tf/oyrl/aW/|||iSvbpuqxZnhjPdVkX|6S-6|8S-6 TD-6 6H-6|25
21082|/wbx/soZ/vr/upe/fqV|||gdijlmnRzaXytkh|9D-1|JS-1|23
21100|kgp/trf/umz/nl/bwj/cxv|||oedihysq|JH-6|JD-6|25
21210|/qfe/jSb/Y/xkX/zusp|||mWUvcngyawliTrdoth|7S-2|9D-1 7C-1 7C-2 JD-1|6
21384|u/jw/rh/mft/vnq/ylx|||izdapbe|KC-f|QH-2|20
21529|wlt/rki/zv/aph//ue|||Zyqnsomdx|KD-5|TC-5 9H-5 9D-5|28
21538|pnv/ymt//di/ows/Zlh|||qgzeurxk|TC-3|QS-3|26
21619|tlp/yvwur//bxo/qjd/Wa|||cnfehZikgsYmz|KS-3|QH-3 JS-3 8D-3 7H-3|18
21758|raq/sulje/yhx//mfp/zdt|||nikovZcgw|KC-4|JH-4 9S-4 8H-4|25
21998|uqg/syi/vhr/lYw//fja|||pnkmbczWtxeo|JC-5|KC-5|27
22012|oae/ndwu/zyt/pl/vXh/|||rZkjsigcfmbqx|KD-6|8H-6 QH-6|27
22014|vfh/yoz/dnq/lwj/ugs/rm|||ptbicxk|TC-3|JH-5|21
22181|ylt/esi/px//wzu/vm|||hq|JH-4|9H-4 QH-4 TH-4|27
22347|qayv/izk/lor/ghe/sYw/|||ZtnmdxWupc|8C-6|QS-6 8H-6|16
22761|qyk/hgp/zUj/Rl/ndY/Tx|||soVmQrucZeXbwivft|TC-2|8D-3|17
22930|/wzf/xeo/yjg/pkq/lZb|||mctiunUrdYXshv|QS-1|JC-1 7S-1|27
22994|hfw/kjvq/yt/gxc/pdr/YVo|||isalZnmzue|QD-1|JC-3|28
23024|Zv/okd/qgzurl/WSa//yYs|||UOehxitcmpw|KC-5|QS-5 QH-5 JS-5 TD-5|0
23194|/l/ywu/emp/szq/dh|||tvxi|9H-1|TD-1 QH-1 9D-1|30
23367|tWj/fek/lSx/rmz/duh/snp|||yUvYZocbgawVqi|9H-2|9D-2|8
23776|/wvh/mngd/oz/srje/Zty|||fplxaqicuk|TC-1|8D-1 8H-1 KH-1|28
24106|g/xj/k/cyvq/pwto/rn|||fusz|JH-f|TC-4|27
24210|qgr/mpxs/vjh/wt/ak/dio|||nyeulcz|JS-4|JC-4|28
24260|xay//ms/Vel/vjz/nfki|||rZhuXdqtgbpwo|QC-1|KS-2 9H-2|16
24320|lgf/waq//nWt/yp/kme|||dXizosujbrvYchx|KD-3|JH-3 QD-3|30
24513|/Zqh/mby/cud/notr/sxp|||lkzfgvjw|KC-1|KH-1 JS-1|28
25091|fosp/tqx/wyk/Qc/lmU/vnj|||VhierzZudYga|7H-f|7H-4|15
25101|nwlj/syvq/xrp/mhu//gXt|||cdZikezobf|8S-5|9S-5 KH-5 QS-5 JH-5|26
25152|ytf/wvq/zeb/Xgm//uxp|||dlnjcUSiaokhrZsWY|7C-5|JH-5 7S-5 TH-5|28
25189|yt/sek/zp/xdh/igr/|||ajmvqUlucnYow|TC-3|KC-6 9D-2 9D-6|1
25199|vg/hie/rld/jRu/aoV/pkn|||xyZwtqszm|9C-f|8D-1|28
25399|/yf/sag/enk/pjr/blxv|||otiYqczmwu|QH-1|KD-1 QS-1|28
25405|spY/hWo/abc/r/vmki/Xdwt|||ygnzTZqUulxjfe|JC-6|JS-6|5
25750|bwz/qm/fj/nYc/upg/hys|||okxrvidlt|QD-1|9C-2|26
26232|pU/Wn/Qhys/jwe/tqX/|||oYxfrmicauSzlkbTvMg|9C-6|6C-6 QC-6|22
26282|wt/mcr/snpk/vzg/jYx/ol|||qufy|TD-f|JC-1 TD-2|12
26369|Uvj/iwS/aec//mTY/sp|||XbdzWOhulygoqrkxntf|8S-4|8C-4 QC-4 JD-4|27
26394|yom/qv/wurl/xs/k/jh|||tdpenzi|TC-f|9D-5|10
26772|klw/shx/qr/pji/mdy/ont|||evzu|QH-1|QD-1|29
26951|xlj/ptz/wmg/fnsq/dr/oi|||kuycbhv|9H-f|TD-5|20
26969|szQ/Ycg/ypW/kqr/nwi/lZt|||bjaXuUmhxofMedv|6H-f|5C-3|18
27212|mpk/bqv/euca/xfjd/yU/l|||stihwrzQXSYnoWg|8D-f|9C-6 6C-3|15
27442|opf/hsy//nzu/vqx/wrk|||gdbltj|9S-3|KH-3 QH-3 KD-3|28
27581|azv/Znje/bVs/ypf//Yrd|||gowukqlximthc|8C-5|8H-5 QC-5 8S-5|25
27631|hvy/rul//wqp/xid/sZzt|||m|TH-3|KS-3 QD-3|29
28045|hi/rgo/uWs/pcl/enm/kaz|||Yjvxytdwfq|JH-3|TD-2|26
28120|dXl/xtq/pyki/nm/re/bo|||zZgaWcfvjhusw|TD-6|TH-6|23
28251|erm/ktq/nyZ/usz//apx|||lhjVdfcivgbow|KC-5|TH-5 JH-5 KS-5|29
28456|rdl/xnh/sgp/twm/qo/y|||ukbjvfz|TH-f|TD-5|23
28544|ze/gv/ikr/xqf//pjw|||lbaydthnmuos|QC-5|QS-5 8S-5|27
28555|jRe/bym/knur/ch/ziv/lV|||qatdZgxopwsfXY|7C-f|7C-1|15
28673|/iagd/qnp/NrR/ZSh/ymwt|||zYecUuWsvfxXkolbjV|6D-1|8D-1 5D-1 QD-1|24
28761|fip/hqw/egl/kao/dsz/tyj|||buZcxnvrm|TH-4|TD-4|28
28776|cVz/ydni/wbl/gmkh/Qr/Yp|||afWstjoqeUXZuxv|TS-6|TC-6|25
28846|xm/w/o/ib/yvpk/tnZ|||RzlaqhuWjrVsfde|7S-f|TC-f|10
28882|q/ys/c/xun/gkdY/l|||Uhvjozrpfwt|JH-f|JH-2|21
29288|kl/pzxv/uhn/gms/jor/|||tqiyw|TD-5|QS-6 QC-6|22
29399|jkv/lcr/mYg/uiq/npe/to|||hxwfszZayd|8D-3|8H-3|25
29495|kwZ/jtn/ydh/x//mr|||lbozafvYQsVpuUqeicg|9D-2|TS-5 KD-5 JS-5|7
30273|VqW/ejd/IpY/uiv/mZo/lQr|||yxsawkUXgMhnczbft|6H-f|6H-3|0
30413|hxd//Nun/pvy/rbwtol/cmV|||sjizXSeZqkYgWafR|5D-2|KH-2 QD-2 JC-2 TD-2|20
30564|/fromj/kwY/zixv/Zcn/hU|||lseqdyQtpgu|QH-1|TH-1 9S-1 QS-1 6C-1|20
30639|yim/pes/uwl/ncz/bxr/|||gtahkqjofv|TH-5|TD-5 TD-6|16
30773|qkc/sYy/lwj/irto//g|||vxpmfeznu|QH-5|KH-5 JC-5 9C-5|30
30880|buf/mXv/kgc/hjsp//yYz|||wnetxiqolr|JS-5|JD-2 JD-5 KS-5|24
31297|lWu/Xd/Yma/cbg/qez/otpk|||nisrhxUjvwQyf|8D-f|8D-4|1
31437|an//sixv/jt/bWf/owY|||hyUlpcdeumzgqOrSk|TC-2|TS-2 QS-2 8S-2|12
31524|yx//arqnh/cvt/kmje/id|||ZoguWlpzws|QC-1|TS-2 9D-2 QD-2 9S-2 8H-2|5
31626|oyzt/wqi//uas/rpxv/em||||KS-3|QD-3 KD-3 QS-3|27
31905|urk/RVo/nfi/maZ/bUl/xp|||YtcXzqdjgsevhwy|TC-6|9H-1|19
31930|YobW/euh/dglj/ZXw/myv/|||aRqSfnixckUsrpVzt|QD-4|6H-6 9D-6 9S-6 QS-6|20
31945|ohi/pdq/euz/yl/vwx/|||stm|TH-6|KS-6|24
32280|/gux/cleY/mQp/kvU/oy|||nwWjhaistrzq|JH-1|7C-1 JD-1 6C-1|29
32658|khy/qbuo//in/UVj/dgZ|||eWxzYmlvsarcpwXtf|8S-3|JC-3 TS-3 9S-3|25
33027|oqi/rk/v/pbjd/els/Zh|||fymtwnzxu|TC-f|9D-2|30
33120|hnyvq/wsz/xul/tam/do/rZe|||ip|JC-f|TH-5|26
33136|fu/kic/vg/pyx/wel/jrz|||bnoqYtsm|TD-f|9C-5|13
33321|qjzt/mu/dhkic//pve/ros|||lnaxgfyZYw|KC-4|QD-4 9H-4 8C-4 QC-4|22
33409|gu/oth/aYi/scy/Rlw/kUpn|||zqxXmfjWdZvTbVre|QH-5|9D-6|13
33467|zsto/qx/he/l/wyp/im|||vau|JC-f|TD-1|25
33589|iezu//npm/htq/cjx/ad|||loVsgwfvkZry|KH-2|QH-2 KD-2 8D-2|29
33729|Xyvq/drzuo/WV/ija/tcm/n|||pwsZRbhYgfxleUk|TC-1|TS-1|7
`;
