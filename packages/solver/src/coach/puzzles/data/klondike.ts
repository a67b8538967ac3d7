// Written by "pnpm puzzles", which only appends. See ../line.ts for the form of a line.
export const LINES: string = `
217|/dx/nRo/Uky/NlmMw/cgXZer/spWfitz||YVvQbOaqhSIuj||KD-1|KC-1 draw|2
385|vqk/y/VaX/xnmjdY/ctfpZ/wueb/QSMio||W|zrUTgRlsh|9D-1|6S-5 draw|0
539|e/hi/Rwt/TQqx/jcm/zgvZKU/uyOkosn||WbarXpVdYl|MSf|8S-2|draw|0
711|U/ge/Tsol/Wx/wtySY/vkdqfi/QXPmVbu||h|pncazrZRj|9S-3|9C-3 draw|0
1636|/gkifZ/cVzt/jopys/xRrv/nl/qheamdwu||||KS-1|KH-1|29
2006|xs/cnh/YydbW/mpolj/QwKt/fRgZU/STuNreX||OMk|avqzVi|8D-4|draw|0
2287|s//cu/wbkj/fdzl/hYrgnm/toyxqvi||ep||9S-5|draw|3
2721|gdb/kys//qmeca/zrhn/lWitv/TVoUjZ||Pxf|pYXuw|KC-3|draw|0
2860|v/ms/gk//lcnf/UYitzuo/pRbTVZd||rhqjXxy|w|KC-4|draw|0
2882|/vUS/dgpki/WNOx/cljfbVQ/rheMRy/stanJwuom|||YZqz|KS-1|KD-1 redeal|19
2894|Z/vy/uUd/nhSp/oWlwa/sXftib/jkzxgrY||qVmce||7S-3|draw|3
2895|/jr/foV/slQge/yTaXw/ZdbOtqkhc/vuRnmxW||SUipY|z|KS-1|draw|0
2962|n//scf/aoYm/Qqbw/lhpUuz/krgtijyv||e|x|KD-2|KC-2 draw|13
3438|/r/bv/flqxs/yUkgzu/pYmid/wcZjtonh||||KD-1|KS-1|13
3708|/pmg/ozs/dbnhf/ZUMq/Txryt/laQvckj||Y|wiuXe|8H-2|TS-5 draw|3
3927|/yv/QZd/YVmk/qtiag/ulsrRo/WwhezUj||nf|pbcXx|8D-5|KH-1 draw|0
4039|/ZU/oTp/vbid/mhNVf/kRlatg/snuWqzc||YjrweyQPXSx||8D-6|draw|4
4120|Y//uq/wyleb/SptQZ/VXjish/rURonmx|||dfcWgkTazv|QS-7|redeal|0
4524|s/ja/zg/nbl/Xcowtr/udYmvx/epqhWyki||fZ||9C-4|6C-2 draw|0
5128|/edb/fuk/Yjzto/gilhy/nZmVa/vqUWsQx||MNXRr|cpw|KC-1|KD-1 draw|1
5764|/ZUS/wkQ/uxXeY/obgmhc/tIvMRsp/fVndPrl||jONTa|Wyiqz|KS-1|draw|0
6157|/js/vyi/Zrfm/xYtbc/oXzlnp/gwquVkh||ade||8C-3|JD-2 draw|2
6715|W/fV/rdki/Pmlge/vqsQc/oxwZKS/nRzyUut||YhOjNapXT|Mb|7S-4|draw|0
7346|geY/o//mkbaX/iMwns/TxVdUh/tqprRQz||uKWlZvSyc|Ojf|8S-6|draw|2
7550|/lb/sh/TnYi/rqxvwt/aekgXy/fVojdcu||ZWzmp||KC-1|draw|11
7687|ZU/xy/kdP/bscz/jeniq/vRaQuY/oVhlgmf||LW|TXwprSt|QD-4|draw|1
7728|k//lhn/Yoe/gzfTx/vimpuy/sajbcw||Xd|WZrqt|QD-7|KH-2 draw|15
8423|/rw/fZ/hRspk/uNya/mUMqeol/OiXdnWY||gTzQS|vctbxjV|6D-7|draw|2
9012|k/wR/mrs/nPbXS/fylQj/xedoa/qZzchiW||NvMVutOYKpU|gT|5S-7|draw|0
9373|/kT/law/miPR/jefcZXS/bVgvOsqn/uthMdrz||oYNxWU|Qyp|KC-1|draw|1
9431|ki/h/scn/m/qbfZur/ywlzjo/extdVv||gp||9D-3|9H-3 draw|8
9537|ic/z/vZmje/UYt/wkhd/gulrx/pVWasOq||ySn|o|JC-4|draw|0
9597|/if/egd/hzm/byot/apwRs/xqXVlZk||nvrju||9C-4|draw|0
9628|/vca/xdsq/nXmo/WzeSVT/MthOQg/rkbPUfi|||YjywupZl|TD-4|redeal|0
9629|i/Ztr/dwf/vhjc/pugm/zbxklq/yoaYnse||||8S-1|8C-1|15
9676|/uo/mbv/pYaW/wZSht/lfVjen/gxcqdsy||k|rzi|9H-6|JC-5 draw|0
9695|/Nge/auz/Qow/XTtnx/rfSWkic/Lsvjld||PqVp|bYRUhmMZy|KH-1|KC-1 draw|4
9716|ur/VSP/g/zocZ/Rsyai/Uebtw/WTxdpqY||QmnlLfX|vjhk|8C-5|draw|12
10209|kh//bg/tsZp/fmwiX/rcjdoy/uvlnzq||Tx||KH-2|8H-3 draw|10
10397|/cl/gm/tVdw/kjZrq/ihx/suopvez||U|nYy|KH-1|KS-1 draw|24
10679|a//Tyol/jhnx/qptve/wk/Wirszf||XUcmQYbug||KD-2|draw|5
10731|/xl/izcZ/vqRU/kjnu/ToVYXp/Qreftwd||myg|sahWSb|7S-7|draw|0
11196|k/jeY/mW/axwq/zJslo/dbSicR/XtQnru||UMPhp|TgZyvfNV|6D-2|6H-2 draw|8
11268|/ieb/waq/Xfo/Ryvjp/nShlrx/sUYdNWZ||gzumPtck|QTV|6D-2|draw|0
11331|v//Mfa/UqS/WOjQ/VXpks/yehbitwurmgdY||oclxZ|nz|KS-2|draw|10
11539|/Y/zZh/qpix/dUyt/vVrbfje/WaumsQlg||Xkwo|nc|8C-3|8H-7 draw|0
11886|/Jo/kvjd/OuQy/XxSUT/pZlPYc/nrzMbmV||htagifqWwNseR||5S-7|draw|0
12147|o//fmqkh/pcyz/vgdx/nursw/letYaij||||KS-2|KC-2|28
12189|zt/f/QbX/wiyh/ZVr/xqSmlU/YcNavds||pg|TnJWokeMujR|5D-3|8S-4 draw|8
13075|k//gUw/Mitz/pVrmZ/fqvhXdb/locuQys|||jYnex|KD-2|KS-2 redeal|16
13241|gebW//Vwuo/RZcU/mOiYpn/jdslr/tQhSk||yqafv|xz|KS-2|draw|16
13395|p/fztr/aVZ/hYjU/blqyg/SvcW/kMTOXRs||iNQenuwomxPd||6C-3|draw|0
14013|zt/UV/SY/exnsq/pRbr/yZoW/hldkwmif||Q|cgujva|7H-7|6H-3 draw|0
14146|x/mn/pig/zSsb/jwWZv/udcVot/qhlafyr||eYXk||QS-1|draw|0
14193|u//fVcZ/jrxk/hXUNs/iaTQYt/RgOWlbpn||mdvSzqeow|y|JD-5|draw|0
14264|/l/qWb/inom/UXsc/yuYtVvp/wghrfRe||jZxdaNk|z|7S-7|draw|3
14924|/gsq/jbe/Viaf/oWZQp/wYvRm/dhrUktz||lycx|nu|QH-7|draw|1
14967|aXR/s/Mqi/QKlzt/Woxv/TnwpSmgd/fjUPbe||ZhrNcOyuV|kY|7C-6|draw|2
15134|z/e/pli/Unox/qvyca/kXgstw/jShfbm||urdW|Y|7C-2|draw|7
15215|/ovpk/QjW/wxfurmg/yicaU/SIYM/qte||bnzs||9H-2|draw|1
15253|Y/WZX/hd/Uim/Tuwlvqk/gtpeyn/cQrzf||j|PoasxSb|7S-3|6D-1 draw|0
15281|/ci/h/ZQa/wKkpz/RdloneYW/UOrtvq||j|gxySVfTXbsmu|QH-5|draw|0
15342|db/w/Zgy/oVks/hjXu/rvtpY/zcfqxlni||UmSeaW||QC-3|draw|0
15508|/bfZU/cpx/iywu/StRoV/nNld/qshWkmge||vjQaXY|zr|JS-4|5S-5 draw|0
15670|ifa//eo/khmY/gnUsz/Wcpjr/utTlv||yqbdXx|w|KC-2|draw|18
16539|/gq/Osj/bRVh/epvuZ/ToXrax/mSzdnlt|||wfYcQiUkWy|KH-1|redeal|9
16711|zt/pj/kW/dshf/aucxv/ryNlg/Seoiwn||ZVm|RYbq|JH-5|draw|0
16842|y/Tm/x/ZlsU/Ped/QnfhXto/gjuYSzqki||vpMarW|cwb|7S-5|draw|5
16926|b/Rz/sPY/iWNj/adhqr/LZgXkto/Tmwfvn||cVOuSUpQ|ylxe|8H-4|draw|1
17393|sq/uz/kUh/xYby/VeXT/fOng/crPjvl||SpdtWZmoiwa||9C-7|draw|0
17525|Z/hV/Omi/xstX/cnPjp/vTrMag/lkuQRyW||bweYd|zfNoSqU|6C-1|draw|0
17712|/kj/dUy/flszt/bivax/qhgVYwu/Wpconm||rXeZ||9S-7|KH-1 draw|3
17964|x/i/WeYV/mfhs/UbRg/cynjSol/zOXdqwk||PpTQavtZru||8H-5|9H-7 draw|1
18026|/if/jZr/vlwc/ydtUz/VuRhq/xQYnWasp||T|kgboeXm|TH-3|draw|0
18618|p/do/g/tVw/UqSXc/aljihe/zykmTvx||funYZrW|bs|QC-7|draw|0
18640|//yXnic/ztgdb/wpWrY/sSojZu/xfTRqam||hUkeQl|vV|6D-4|draw|0
18941|x/hqn/iRj/SJpY/vuVgN/ezZtcol/XdmbaU||wkfyrQs|W|6H-4|draw|0
19194|yv/zu/rm/Vsig/Ynlwh/kaojpd/tZqxfe||UcbW||9C-3|8D-4 draw|2
19335|q/lki/zjd/gfUx/Xsbna/hptyow/vcVmrZ|||eQuWSY|7C-3|redeal|0
19374|/be/vrpkhc/txy/Zzf/jWamslgd/uoqRw||YinV||KH-1|draw|12
19448|v/wo/shm/qyYi/laxgU/puQnkt/fdreVzj||Zbc||JC-6|5D-5 draw|0
19685|w/imj/ysp/knhZ/zV/Rcdtlg/vxrfequo||||TH-7|TD-7|25
20123|f/dge/swi/hmtvp/kZyxo/znXq/jVlcYur||a|b|7S-2|draw|15
20148|/rw/Xhy/YTUV/qeZxc/SuiQsol/Oatdjzk||WRfnmgvpPb||KC-1|draw|1
20252|qk/vb/MdZ/cQnr/szea/lhxuYw/fXtTgWo||SyPmjVp|iU|6C-3|draw|0
21058|t/V/abg/fzhc/qxyidY/Zvnmjo/euRprlk||WwsU||9D-7|5C-2 draw|0
21361|/vzu/aepk/Tbj/sdgXic/ZVqWy/rlmUhwx||fnoYt||9H-3|KS-1 draw|3
23053|ysq/cZU/Womj/VSQO/YXvp/xdnkli/ezKw||ur|Rgtbahf|8S-6|draw|0
23246|/zwt/fxs/iune/dPayT/Zoqgjl/mYkWhXc||rbpVv||KC-1|draw|4
23629|Q//lZ/hbuqn/UiVIge/wpday/svjrmYt||oXck|zMfWx|KD-2|draw|9
24526|ic/jd/Ro/IbOqk/PSna/VxMUZW/Qgrfmse|||hNywTvpzXltuY|7C-2|9H-4 redeal|0
24640|/id/lh/gTfyvq/atkuo/XYcbQe/UZRxjpV||Wwm|srzn|TS-4|draw|0
24664|/jlg/hkxv/Ynic/brw/mfotdz/qpZuUeys||||KD-1|KH-1 7H-4|26
24871|Q/ti/gMo/Xrhk/Wdwlp/bzyue/axjZYfn||qsUmcv||9H-4|TS-5 draw|16
24939|/to/ge/OSNkhc/fZXmr/MPYbnxv/pjlsVQ||WTiwaRdzq|Uuy|KH-1|draw|0
25222|T/eq/Uxl/skwj/rmvPt/LdgZoc/RSzbNif|||uOQVyYnWhXpMa|7H-6|redeal|0
25254|/em/kit/cdYh/UbnZz/Rfxpus/lowXgWv||rqVjay||QD-5|draw|1
25289|/qc/Rsk/Voex/NpQTz/jXMftgdb/nvWuhw||alryYmOS|ZUi|9H-3|KC-1 draw|14
25343|y/QbV/vrW/xgqp/kUZle/NcnwSh/RjOitu||fT|XasdmYzo|JC-7|draw|0
25514|k/ctolj/dV/fw/ahTZ/iyzNuW/qrQSnsvp||XmRYMUbxegO||QD-4|draw|0
25687|/Ogd/mih/cpfr/lTaPy/SQVYZo/wukXqvx||jseWbUtnz||KH-1|draw|0
25810|zt/Zn/eda/hKl/Xpoyv/sWrSk/qbxg||umfiwOj||9C-f|draw|5
26029|xsq/lz/o/fip/kWmte/yawcvu/dgZbrh||jnY||QH-2|draw|0
26608|/T/oq/pb/rcfw/XYevUz/jPnsWmy||tga|Qiukx|KD-1|KS-1 draw|15
26612|i/tgd/ZXm/clzq/kroh/Vejbxa/sUpfvywu||nW|Y|7C-2|draw|0
26619|Q/Uy/Yf/Xar/tblix/nuhoZ/vVwpqWk||Oj|sMSgzdceTm|TH-4|draw|1
27058|/QV/ycx/btTuo/slpra/RzhUni/PqgjkXe||wvSWmdO|fZY|7C-7|draw|1
27129|if/ZU/NXj/vyQpn/hRcuV/gdqse/wWkzor||bmYSaxtl||8H-3|5S-5 draw|1
27692|y/lcZ/xkeb/ndp/MVgS/XoaQiW/qOvNsfurm||TUwhRzPY|tj|9S-7|draw|0
27712|/Y/cRX/lyhs/anpWd/qUgTbom/Qjtfki|||eVwzPSrZuMvx|KD-1|redeal|0
28268|ic/nU/da/TMj/rbYq/zQPXvh/lwfLtNo||yZemgpkuVRxs||7H-f|8C-6 draw|0
28359|x/zto/r/wWdY/NjeR/musflic/aybnvg||ZkqUp|hV|6D-4|draw|0
28393|a/Tq/kZx/vynb/zuwpf/micedg/lRhUoWj||Ys|rtXV|6D-4|draw|0
28825|w/PkicZ/XRomg/tevx/pdfu/OSlsWT/qQzja|||yrnYhVbNMU|6C-2|JC-5 redeal|3
29201|y/mo/xSU/i/pZfqwu/lstjbg/PcXrQYVT||W|zdknONRvahe|8H-6|draw|0
29353|pn/l/zuo/TkyfZU/gwx/hdQsmW/biYjrVX||tcRqe|Sav|QS-5|draw|0
29524|b/wg/qyzt/RWu/XiZMU/cdslv/xrpSmkY||fhoeQanj|V|6D-1|draw|0
29712|vp/kzu/Vf/bety/xlTg/ZhYcmj/dqrWsoi||nUXwa||8S-7|draw|3
30446|/fm/ywx/dXUg/rqspY/ucWloZ/VntSjav||hRe|bkiz|9C-2|KD-1 draw|0
30817|d/zto/qZX/xNyv/uwTfaU/psiWkn/blVmhg||JYrMjcQSR|e|8H-7|draw|0
31155|/XU/ho/SZtW/jdnlq/QguNaz/ikTbecysp||fRxrPVwOvMmYL||KS-1|draw|0
31297|l/Wu//dTacZX/mRgbeY/PqzoMt/pnisrhx||fkOV|USjvwQy|KH-3|draw|0
31447|/uifZX/Jsz/NcSU/enwdYV/TWmpPv/thxrgkol||aQR|bqjy|KH-1|draw|4
32446|to/az/rp/lsh/edkj/Swcuiy/nYmxWgq|||fv|QS-6|redeal|2
33875|/p/Xhomg/nlj/Usauc/Yizdqw/fkerbZxv||t|y|KH-1|KC-1 draw|7
34595|r/wpn/UYe/xjVl/QTzfW/otsuyX/SRvmk||cqagZdi|hb|7S-3|draw|0
34964|/pn/vzg/cXyw/Yarsu/klZhmf/jibtoxd|||qe|8H-3|8D-3 redeal|19
35227|b/rpk/hSj/vgnZ/Vdau/iotXec/Wfmwzqxs||UYl|y|JD-7|draw|17
35466|xsq/h/wfeb/lvzt/Vnmog/TdXpSa/WycYi||RZuUk|jr|JS-4|draw|0
35633|o/rq/bkv/QfVe/iYpTc/NtywX/zsaZjuU||dlgOxm|nWhSR|5D-6|draw|0
36782|s/un/Pe/tgzZ/qiSkc/UoahYm/yVfjRTl||OdvxpX|rwWb|7S-3|draw|0
36897|U/cW/jin/Zarw/syTp/euQhfo/MvXbkzg||RtYq|mxlVd|6H-f|5H-1 draw|0
36915|bV/Tz//Revgd/twjU/auOSpfZX/qQcNMsx||PnlmhWi|koYry|KH-3|KS-3 draw|18
37080|ur/Qhf/zaU/q/xkslb/inovdp/SgjcymY||TtX|ewW|6H-5|7D-2 draw|0
37308|/tk/hlj/rqUo/ygvbca/YWpmes/Znuzifw||x|d|8D-3|6S-5 draw|0
37316|k/wto/x/Mbq/pzhUgdY/lZTasf/ejRr|||WQVmnXiyucv|QS-3|redeal|1
37676|/lq/e/Vnbp/kaysic/hZWtfz/xYwdgrm||vUouNR|j|9S-7|draw|6
37834|Y/hu/eXa/fbmc/VlwQpn/Srdov/WkRstqz||Tij|UxygZ|7D-4|7H-4 draw|17
38272|m/g/zuo/eYq/jdln/yiwkvr/Zxacpts||f|h|9D-5|9C-1 TS-4 draw|12
38278|/n/iVz/xfIWQ/hOkbw/RScd/gpYqeov||yjUMtNZmarsul||KS-1|draw|0
38510|k/VT/gpm/zto/cQYq/yPNxrfa/ihlSwUn||ub|OvdRsKWZjeX|6S-6|TS-5 draw|3
38764|h/kge/Xaw/cr/fTSuz/YlWxmq/UbZvdVp||iQtyRoj|sn|TS-6|draw|2
39016|Y/bcZ/zh/nemp/wxvq/kisWXj/SoUyuQr||Tgld|MatVf|8S-3|draw|0
39304|/Zf/dso/mvnw/lrbex/uiyatz/gpqkXhj||||KC-1|KS-1|28
39651|j/et/nYc/gxhz/smauq/lvydrf/Zwkbopi||||QD-4|8C-7|12
39960|/tw/qWmg/pnhcZ/vVkPz/XfljYy/QsuSba||eLro|UiOdTx|KD-1|KC-1 draw|15
40135|e/m/kr/Slua/ivbUz/gYdfXcZ/xyjowpq||WshV|nt|QD-5|draw|0
40289|eYW/y/vRur/qpnj/lxoU/Zwthsc/TmXSfg||QkziPVbad||8H-4|draw|1
40523|x/cUR/fi/Npl/QsaTS/eJyPZbV/qrokYtm||MWhdwjvzOnX|ug|9C-4|draw|2
41302|t/qgd/Zhc/fka/ozuXm/iUyvYp/VWrxnbe||swjl||9C-5|draw|5
41755|g//k/qmpwu/xilv/desWZh/ntyroca|||Vz|9D-3|KC-2 redeal|10
41869|ZXS//Pum/iprWT/cjasy/fqgeMt/UvYVOnh||z|ldbkwoQx|KD-2|draw|14
41902|c/ebV//wko/tUZrg/ydhfp/RjmnSqYW||zuiQvPxTsXlM|a|7H-1|draw|0
42068|zuo/dn/pq/msbk/crawy/Whftvx/Zgjiel||||TS-3|TC-3|19
42577|xv/mX/Zdzt/kYna/Ugpe/whVors/flTqu||Ryc|WjSib|7S-5|draw|1
42905|c/gaX/Tr/YWlb/ejwVy/QdzfmU/vuStOop||sixh|ZRnqk|TC-7|draw|1
43352|/tlgd/kNc/yPf/Ojsuo/VbJZS/nMrUmavp||Yh|RziQxTqeXWw|TD-5|draw|15
43435|rljd//m/beoqkif/vZwy/ptgnzu/hasx||||KH-2|9S-3 KD-2|4
43478|b/z/tVo/mxwif/Shp/UYOvlr/adknuqys||jceX|ZgW|6H-1|draw|0
43525|/dy/lji/fchx/uZbvz/agntkp/srmwoeq||||KH-1|KS-1|29
43759|d/zp/f/vbyq/wkmWj/locunt/ZgirXhs||SaY|xe|8H-5|JH-7 draw|20
44128|/nx/Umy/etl/Yfhvdb/psroXq/jkaWgiw|||VcuZz|KS-1|KD-1 redeal|20
44731|/sxv/Uajd/gret/pXyz/kfZimc/Wnlqwou||hYb||QD-5|QH-5 draw|14
45214|c/exvp/khf/jm/uygd/tMbqNw/zSYsQr||naZRU|WioVl|TD-7|TH-7 draw|15
45685|o/Uur/Tv/aqSe/kXitz/mVnZwf/xcRdjbp||LyYlQWsPgNMHh||QH-5|draw|0
45705|/nk/xqs/hpv/wrje/biadmt/oWfVZzu||y|lg|9C-f|draw|0
45940|ys/zu/iZt/h/fabdYV/nXxpog/qmljkv|||rwRTce|8H-6|redeal|9
46000|/ZW/VTa/lNxi/usngyv/Qdtjqh/XfzSemw||YRoMpUcb|rk|KH-1|draw|0
46358|/vj/yui/VtY/dcgOspn/SRqmxk/roheINaU||PQbZlTMWzXwf||9H-5|draw|2
46426|x/v/ghuo/YsV/pPSQki/fZrRjd/qycawWe||UmnzT|tlXb|7S-6|draw|0
46527|wu//mhl/ik/Zzd/rtge/xpoaWsyvq||||TC-7|KC-2 TS-7|10
46549|U/hV/Txge/lrX/wnoWa/QkZjmd/MYsyzqt||vfiuPSRcpb||6S-5|draw|0
46994|/rwu/cln/gi/dpzYa/qThmVy/evWfkob||SZsj|tXUx|9H-3|KC-1 draw|26
47174|h//mxvq/ksp/efri/zVudnZ/RUbcXgwtolj||yY||KD-2|draw|20
47183|dY//cZsq/TbRt/QWuz/mXxiph/kgorvjfa||lyV|Unew|QD-5|KS-2 draw|8
47394|X/nv/ukgdb/yfYw/Qteha/MxRr/PWlTcUZ||zmVNijpSsqo||6S-5|draw|2
47422|/c//uyUf/vgbhtrljd/qVmzZspk/Yaeoxn|||wi|9H-6|redeal|0
47888|Y/m/QSn/yMOk/zTbij/deUgqr/sotVWlw||ZupPaxcRvXhf||9S-2|draw|0
48204|ic//zy/Ykbt/fulXs/prxaemg/jnowqv||||QC-3|QS-3|24
48405|w/Txs/bgh/tlyc/SZno/kvXidr/uQUpfeY||RzV|WMjamq|JH-2|draw|0
48573|/se/dlp/yWhq/fQYbt/cUTzr/giunowa|||kxjmvX|6S-7|redeal|0
48733|c/Rx/gbr/Xfj/udqv/wyPMsV/YZznheo||UliWNQIpat|mkT|5S-6|draw|0
49029|/R/MgY/sNiS/Tetpuo/wkmOyjd/QvchbUn||WqZlf|VXzPrax|7C-6|draw|3
49091|y/t/sq/z/fkXmg/xnewvY/Ujicoub|||r|QD-f|JS-2 redeal|6
49426|/gxv/r/uimz/locts/Wkhqjw/yaedpfn||||KD-1|KS-1|26
49558|wur/Xy/Rxs/jdbV/haif/Ylk/teqnZo||Tpv|PzQgcUm|TH-1|QC-2 draw|0
49755|ljd/n/Vtzuo/pyZ/Ukg/WhXrq/vTwsafc||eSxmbYi||7D-7|8D-5 draw|4
49875|/Yp/QTi/Mu/fhPogeb/rRnks/vjwmtXaU||SWdqKl|cZOxyVz|JD-6|draw|7
50309|/e/cj/bvMP/Wpixs/aRTnVhf/lqmLdzuo||UytrkgZX|QYw|KC-1|KS-1 draw|24
50388|/qz/sZ/Rvbn/TdXWy/afpkjo/gtmhlwr||YxVu|ecNi|9H-4|6C-3 draw|3
50520|/Ql/Yxr/ZWihf/sMcVj/utOpmU/bkvagyR||dIzq|NSnTeXPow|TD-3|5D-6 draw|0
50742|c/Os/qt/gjpu/Szwvy/VkrNZm/WlhXdxb||noYiPRTf|Uea|7H-1|draw|0
50901|z/dj/icv/nft/Uewpk/xhyoqu/YsmQrgl||||9S-7|QH-1|15
51049|rljd/yv/Tz/ghpc/xmZX/saqk/botuSiw||eYfWn||7D-4|draw|0
51191|/Xa/tck/UoQy/igdSrm/hOeblz/vZuqsMx|||VnYpWjTfRw|KC-1|KD-1 redeal|26
51741|/oy/s/pYih/fcnvr/mkluj/xZaWgde||qzUwt||8H-6|7S-7 draw|0
51886|wu/zW/Yd/yqec/Srs/gmxhk/vpVtonj||ilaZ||9S-f|draw|0
52097|/ru/tni/dYq/zpegkh/bfoscv/Xlyaxwm|||j|9S-7|TC-4 redeal|17
52433|m//blx/iYfc/pouSqn/RvOrVz/dZaWhtU||jswgke|y|6C-f|KD-2 draw|5
52693|wtr/nl/kd/XpYif/vcxy/Uhogjzu/Wsqe||Qm|Zab|7S-3|JS-6 draw|0
`;
