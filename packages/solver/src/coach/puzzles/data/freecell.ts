// Written by "pnpm puzzles", which only appends. See ../line.ts for the form of a line.
export const LINES: string = `
21|DhSqIJV/fYOXyrlge/TREoxt/bmjkMnL/FwdBi/vcQN/zupsH/ZU|aP-W|||3S-6|8H-c 5C-1 4D-c 6C-c|15
28|afcuhV/rtsoEUw/PqBQbMv/YTkImeJ/xHCAin/jdyLXR/gWGOpF/SZN|Klz-|||6D-c|QS-c 5D-c 2D-c|28
36|AwzZyJI/SqrNV/mYjPXEF/nCiQfL/Deg/soxKBcaURM/dbvWu/HkTlOG|pht-|||2D-1|3S-c 4C-c 2H-1 2H-4 2H-c|15
53|DkidYyh/fsHucP/RmVSLz/XNBtEla/nwOQ/pjKveg/JMTrI/WUbFo|qxZ-|||9D-c|4S-c 7H-c|26
57|QTvPtb/FaRJDBS/miAIcrYW/fZUhKz/CpMgy/oskXl/nOjdEG/VuNLHq|ewx-|||7S-c|6H-1 6H-c KH-c|22
59|XKSkL/FeEOPgrljd/whzVymT/QfMoNBca/nYbGZ/tiR/IDvUpH/xJu|Wqs-|||3S-c|8D-c 7H-c 7D-c|28
64|nEMyK/rlVoJZx/PHfS/pvcI/stQTL/YXjakwu/GzWUDq/FOdbRmge|ihN-|||3H-c|3S-c QH-c 8H-c|21
83|xvaAXrif/FRMcCtl/EwGQpn/LsZJjI/kVPK/YeNgDb/Byodhq/WSuHzm|TUO-|||9H-3|8S-c TS-7 TS-c 3H-c|7
90|UVuZJN/SaRmOjdY/fqLtQ/IDAicb/eBTz/wxgCKrl/vWMospkh/PHEny|-FXG|||4D-3|7C-c 5C-c TD-c 9D-c|16
96|oncmfXSP/rkOasTZ/MUiEKz/luLdFyG/eCAJWY/VvHDIb/xNRwt/Bhqp|j-gQ|||7D-c|4S-c 7C-c QD-3 QD-c|26
117|ESkZTrP/FUvoaeY/stNXfmq/cjBguQ/wnx/RDlhHL/WAIz/OpJdVy|Mib-|||4S-c|7C-c KD-c KH-c|28
119|LJsTN/EumjG/yUCgePv/OAaZpIX/RdniF/WQqSBkhc/lwofrM/KHxVt|bzY-|||2H-c|4D-c 6S-c 8C-c|29
120|OtumQJ/rXqbGkh/AowZ/fDiRgjSM/cnUvNI/xapCWl/VPzyKE/HdY|sTLe|||3D-f|2C-1|24
132|BxwaVeb/rmuygT/MdKFUlG/EoNStn/LCPjs/JYRZH/DXqiAz/hWpkIQO|vfc-|||5S-c|7S-c KS-c 4H-2 4H-c|22
135|LbSHhajdYWQ/eAM/TGkwZ/rICtox/KDVXRP/nqUvuF/glBNJysp/icOm|zfE-|||4C-c|5C-c 4S-c QC-4 JD-c|4
170|VUDuita/RBANWQ/XlwrvkG/dgIpOKP/snMJqy/LeSZTo/mhCcF/YfbzjH|xE--|||7H-c|5C-c 4S-c 2D-c|24
184|PzwFUEb/RVJceIr/tujWlys/kxnKmHo/AXqGNSM/YCpha/idL/vfOg|QTZ-|||7S-c|QC-c JC-c 4C-c|26
197|FRZpUH/EnLQawu/kiyrsOzt/NhJePY/qlG/VCSIojdbWT/Avf/XKDxg|Mmc-|||2S-c|QH-c QD-c 6H-4 5S-c|20
205|gaZiGM/dFXKuL/breHP/cQtvpEz/fwCYAS/yORjqx/soDIhn/NUJmVT|lWk-|||4C-5|3S-c 5H-c KD-c 5S-c|15
222|jtfzoK/QsmkPCxv/Ggyd/ZqRTMW/iNSYUF/aAuVHJ/XBLIlr/bEpenhc|wO--|||3H-c|QS-c 2D-c 8C-c|10
234|WOuvKS/qypBCcx/AVdbn/izsTUYG/RPMoa/jlgQLE/FJhZfX/IwmrN|ekt-|||5H-7|6S-5 6S-c|15
235|azol/EwBQbS/OpYdPFkh/CZyqeK/cigHvt/NIUXMR/jJGfus/xTmrV|-nWL|||JC-5|TD-c 9D-c 5D-c|14
250|XgpoY/qUknc/hHywjT/OePLdRMJ/KlEaNQ/FVurm/AGWif/xSsZIt|z-bv|||7C-c|3D-c JS-8 TH-c 8S-c|20
262|KuLhDtom/qlj/bEZfGpI/kaiwASH/JgevrP/XTU/xOzRyn/NMsQdc|WYV-|||3C-c|TH-c 9S-1 9S-c 8C-c|22
286|kFTxdX/pZVjtf/hYnbLEw/eRoMNW/HlSAuJ/DPmKg/zQIOasq/UvBGr|cyi-|||6S-c|3D-c JH-c|23
298|XozylZ/QrIva/bNVcTmje/nMHfgh/GwqEt/LpdYPK/RkSBFJ/AsWiUO|xu--|||7D-c|8H-c 3H-c 3D-c|17
320|rvONDca/pbCBkIZUS/XjnWo/MmuEAK/fPRJ/qyigQV/LsYeTz/tlhHFG|dxw-|||JC-c|7H-c 6C-1 5H-c 3H-c|26
324|ENSJwY/QfLU/rgscejM/TKxVGIn/pikh/qWRbtol/ZOHudm/CyzX|vPa-|||7C-c|4C-c 9D-4 9D-c TD-c|21
337|vcMQOk/DGFmeyJ/CpBSbN/tIgEKU/iHh/nWLTda/lsxjYwur/zfVXRP|qoZ-|||3D-8|9D-1 9D-c JS-c 5D-4 4S-c|4
338|yoKhsa/PHViEz/QTkGIY/OLcMnbJ/duZXS/vq/WtRrFlj/feUmxN|pwg-|||7H-c|6S-1 5H-c JH-c 9S-c|10
342|LsGTlic/pNrgQaMJE/SPuOKy/VvqDh/XeojUm/RxHfnb/FZAY/WkIt|zwd-|||KH-c|8C-4 8C-c 2C-c 7C-c|23
345|VlUtWO/cQZqR/rhxaYFif/LpDMs/XedmNG/BoKkCw/juHIES/PTbAnyv|-zgJ|||4H-c|8S-c QC-c QS-c|28
353|vBUdP/DbtKjNif/QaqORsp/ZxmnLH/cVwkor/JGulY/CSyhWT/FeEzI|XM-g|||6H-6|8S-c JD-c 7C-c 5S-c|18
377|VyAXYqm/cOSKvGrljeb/WEid/HwTzo/JaNQx/kCtRsnhf/pU/MZgI|uPL-|||TH-4|7S-3 7S-c JC-c 8S-c|17
382|mVeaTnG/PrASwX/HqZYUo/fWBpuK/OtDFzxs/ylicCQ/JLkNv/IdERMh|jbg-|||2H-c|QC-c 5C-c|25
416|tEaXzI/PYQsOnV/vgpFcex/NDKwU/GbCZom/HLSjqk/fuyBhr/AiTRlW|dMJ-|||3C-c|TH-7 TH-c TC-c 6H-c|25
421|JKUotkG/CehbIMX/OHFyu/mSZslT/rRYazWQ/qpxL/dvNgw/iBEfcP|nVj-|||2H-6|QH-7 QH-c 5S-c 5C-c|20
449|wSgFl/cYkJrBT/pXK/aVxvtom/jihdb/WyqMzLG/uOZCRP/nQNI|Usfe|||3C-f|2H-8|27
454|NYZxgd/PehAMn/IvmqiEz/ClpWckj/orfSuL/JRtaOT/UFX/bGVwHK|Qys-|||TS-c|8D-4 8D-c|15
456|TPuyhKcZ/ogVtqv/SmHrJxs/YCpan/dGOERk/FeMiUL/jflW/XbQI|Nwz-|||QS-c|7D-c QC-c 3C-c|21
463|qAuwBf/bpvlS/tLEHOMV/iXFGUmgd/naTDjR/sreNIk/CKhZxo/PQYJy|czW-|||8S-c|5H-c 8D-c|21
483|DAtoW/bYgSs/xrQMHX/ICiPRNjd/aLmulpkhf/OJn/yKTZG/eUqcvE|Vw-z|||6H-c|8D-c 9D-6 8S-c|22
501|KvnLdUSM/CGob/YafueWTNIF/zQAjp/JPit/lqBmRx/HVEsO/rZcXky|hw-g|||7S-c|4C-c 3C-7 2D-c KH-c|23
520|UpvAKca/OeHuQgo/tqiMZG/dhkXYfW/BrsSJE/lFx/CzLmTI/PnjwbV|N-yR|||2H-7|7H-c 2C-c 3C-c 6D-c|23
534|OXVno/zvljPL/RxByDq/kiNeuh/GWYf/EQtSTa/smgKI/wHpFMcZU|brdJ|||8S-4|6C-6|21
575|sCjQaIJ/bwrZOoS/iBvtLz/PkeHxfE/nMuq/ylhAV/gdTYcF/UXKGWN|pRm-|||2C-1|5H-c|18
576|vOZ/nstrkh/xVHfjeb/gyaclz/iXTN/FJowY/RdEQLU/SWImuP|Mpq-|||6C-1|7D-c 9D-c 7S-c 4D-c|19
578|CwlRbiaXS/OUocdYW/JTeysg/vpkh/nMzx/KV/QrZfjq/NG|-tmu|||9C-c|5H-c 6H-c TC-7 9D-c|14
592|vfhKEZQ/OnqTWJ/NHmPtr/wGBYaUy/blLkoc/XgViCs/MxFuDI/jpSRe|z-d-|||QC-4|JS-c KH-c|1
644|JWQfxadY/nTNVyH/uClGkFi/gtLbDj/BSRzXr/mpcZPM/sUO/veIKo|hqw-|||8D-4|7C-c JC-c|20
657|AlSXRNE/amHbseg/FLThj/WofnidG/KzDVOM/ZvwQPY/JctBpy/uIrCk|xqU-|||2C-c|9C-c|21
662|QfEaZPc/NBYoLGe/VbqzsK/uOMRdt/vWiCFpn/ymSDjJ/IrHhU/xkwX|Tlg-|||8C-c|TS-c 6C-c|25
685|n/AfhZz/NbX/YCdR/iQVIwurl/OqoSMKE/gtUpvxs/eJjmca|GyWk|||6S-f|6S-8|15
693|NKthOpy/aqrJDoYW/FUPVlGk/ZbgjTL/nvRdx/XEBfzu/esQHc/MiIw|-mS-|||KH-c|6H-c KD-c QH-8 QH-c|16
699|htOYRMK/AHqQp/kPZuUFo/SELBrnW/myesvNI/bDi/cdlxaf/GXTVzJ|wjg-|||8S-6|3H-c 6H-c 3C-c 9H-c|18
725|OBKSWY/ApmwzXF/CqgGEhfaU/irQJvM/ZjoHNn/LDbPc/kTlVst/IRexu|yd--|||7C-c|7H-6 6C-c|10
726|RZAfn/mqKkyS/wTbtPpg/CEMzuL/UsrQvo/lOIW/VHaeJY/GxdFhic|XjN-|||6H-7|9H-1 8C-c|21
737|BkOpcFf/aNZQltw/ueLqDg/HmGKAyWT/YobvXSP/dzJrUM/RnxIj/ihVE|-s--|||8S-c|5S-c 4S-c 2C-c|5
741|OvxFQLqn/ZTArXP/RbYlGpE/zJskjCm/Soywu/dagH/BDMiIf/htKcVW|N-eU|||4S-c|TS-c QH-c 2S-c|17
748|lQydhcT/mbEtW/spzNK/Leg/MuoZPifaXS/Vkw/OnCYIG/Rqxv|jUr-|||5S-2|6H-c 5H-c 2H-c QS-c|27
795|iAZGIEe/yDWj/qUrPMHF/TKbvwkhc/tNOsSu/BRXglx/CYVand/oJzQp|fmL-|||8H-2|8C-c 8D-2 8D-c|24
798|sPvHn/MGQlXe/Rmogc/WTiSdJy/tNVFDqk/fBbYZ/upzK/hrOLUa|xjw-|||7D-3|8H-c TC-c 7H-3 7H-c|14
805|PAFkimK/yQVcx/sLYrBq/TovwHNz/nhZbdlg/OCtaMI/ueJGS/REXjW|pfU-|||3H-c|KS-c 9C-c 3C-c|28
818|FPogwkb/lvXJpq/CUiVyjeY/tnK/hHLQOzur/xsINZ/aAEmWc/DTMRf|dGS-|||7D-7|7C-c JS-c 8C-c|15
825|cMlHYW/ypzEKsk/djifZUSP/qTO/boQ/grm/nRXL/uIVhxv|etaw|||5C-1|4H-5|27
830|tGLoe/lFKsE/uJChHO/SimZfMv/gpqzbk/UAVQRX/yxWYnw/djrTNI|aPc-|||8H-c|4H-c 6S-c 3C-3 3C-c|26
851|JdNcCak/ygwSzRKE/uLtrpl/XHiMZ/eOTxVF/QUnDG/Bojsvm/qYAPhf|bI-W|||7D-8|2C-c 9D-1 8S-c|20
863|wUkrOa/yFKqn/oAvbJQzu/fDhMHdL/NIg/iStVl/cPsxTp/XRYjeE|WmZ-|||9C-6|TS-7 TS-c QH-c 2C-c|15
878|tOjBgFu/lZiVxWQN/IHKhbGn/rpYDU/Lv/afwm/JMkdCc/qRoeTXSP|zys-|||QH-c|4D-c QS-c 5H-4 4S-c|27
898|HOmEV/lIkj/sfPhoN/ebTxRcZXS/vuDnWw/FCaJq/iLYAtgd/MGzUQy|Kpr-|||6D-c|9S-c 5H-c 8D-2 8D-c|23
907|kCsvnLJ/yVhMgYE/frBUiZq/NOTDKo/uHXWP/xtGbRp/QmFdwj/AlIeS|azc-|||3D-5|2C-1 2C-c 4S-8 4S-c|21
918|UOrxJu/LjMApo/dtTzbQ/SGiVlg/CeaRE/XyImwW/Nknsvq/cKFY|hZPf|||JC-1|6H-8|27
940|oFGnTQR/LUmWSO/ZBNlXkwu/bgziqY/rvsadp/thy/HMPje/fVcDK|Jx--|||7C-7|QH-c 8H-c|10
942|uoqbfln/LtVaMPJE/jpzrTd/wmYcZBk/gxOIU/CHDKQyv/WAGh/iFsRS|eXN-|||9D-1|2C-c TC-c QS-c 5H-5 5H-c|14
949|RlEyXLp/YhZFdbMJ/NOnrAoQ/tTuw/aHsqe/gIWkGx/jzvU/SfcKP|iVm-|||JD-c|3D-8 3D-c 5C-c KD-c|29
951|YcUdhILF/zjNJbeqki/XMvpKm/fZogt/wuBQ/lVsrT/EGSnR/OPx|ayW-|||TH-c|2D-c 9H-c KD-c|20
973|sxnPtkJ/XUHFguw/Tivjy/oKLmWbe/YMGOc/VESRAl/zrhpI/ZDQBad|Nfq-|||3D-c|KH-c 8D-c|27
988|pZeYBRj/LoXhdyE/lAVUqxt/DPiubM/WQsmkv/Nr/JnKafIF/HwzTS|gOc-|||4C-8|JS-3 JS-c 2D-c 5H-c|26
999|YlI/xvpkhcaXRP/jqfUEebV/HwQdWT/Lomg/rN/n/yiZSM|tusz|||4D-f|5S-3|21
1025|FKgjJYl/xDhwPf/CtMpycT/XEWvn/uisABI/bVZrHe/daqOzUR/kNGmQS|oL--|||TD-c|8S-c 3C-c 5D-c|21
1028|PZuDYMO/kFBAx/IGsEoS/NwLp/tjTfVicaUR/KyvW/dCJmQlg/ehrnXq|zbH-|||4H-c|KD-c 5D-c 9C-c|21
1039|zkX/wWHYP/GROmBI/fxEFKed/CSlshpnicZU/vgAL/aqMJDtr/NbjVyT|uoQ-|||6S-c|3C-c 6C-c JS-c|23
1065|gKTmPbE/XLqiUfr/WjVwAek/vDJOzys/lNZYHto/hBpIQ/uMCcaF/xGdn|SR--|||2C-c|QC-c JC-c 5C-c|21
1067|mBjyoR/XPiczWspk/hxKf/TJtbMe/qDIZHn/dOLGQN/CaYU/SFlwur|gvV-|||5D-7|TC-c 4D-c 6C-c JS-c|13
1072|Dwlapoh/kVurxF/AISEnT/sYRvzJb/fZjNOMK/QCGim/BdWcqP/HgLetU|Xy--|||9D-c|5S-c 3H-7 3H-c 4S-c|17
1091|NxHygqspk/WCja/ntBdQ/OAwvub/XolPhUSM/IKiEGT/LcV/YrzJFm|eRZf|||5C-7|6D-4|29
1102|xsVgPh/KQjNp/lXLoE/Sirzu/cfewGdb/AkJqY/IWZROT/Hntmyv|UaM-|||JD-8|QH-c 7S-c 7C-c QS-c|21
1113|hesUvSMJ/WfBL/jidVow/XapuqTNI/QPgbRl/nY/FEcHOztrm/xZ|ky--|||3S-c|3D-c 3C-c QD-3 TH-c|7
1115|nvX/wijpSdrm/tgTu/shaqRPM/VQNI/yk/EeoWYb/fJcZU|lx-z|||JS-3|TH-c 4C-c 3C-c 6C-c|0
1139|OvfFPi/wWmZsQ/BKCrJty/nYGo/DpEVbT/Xgexdkhca/NURAH/lSzjML|uIq-|||9H-c|5C-c 8C-1 7H-c|19
1142|XGJOAN/jbiCze/IcUFtHE/dhpPVTS/DKLuR/sQvqfw/MykZnl/mYrog|Wax-|||8H-8|KC-c 9C-7 9C-c|24
1146|kgFCIyQ/jrBVRX/cZHvqni/zEOsM/NWJUl/GDSKT/aLhfub/deYwtom|x-Pp|||5C-c|9H-c 5S-c TH-c|16
1153|HeXdWOPK/wpxaDf/GFmrBY/hZsvnjQ/ziNTRL/kEqlI/Jcbo/VSCUMy|gtu-|||8S-c|3H-c 3C-c|27
1182|yGYlr/JjEHcTi/dAwnBOp/DgsakUR/qxXZoIF/vubLmMK/QVPfe/tSCW|hzN-|||4C-4|9H-c 5D-c 2D-c 3H-c|13
1247|CLKi/vksgbVT/UEnAWlz/NZrIp/JYPFje/GtcOa/wqShfd/uxMRQX|ymo-|||6S-6|5S-c 8H-c 7H-c 8D-c|28
1270|ZacTYI/iWuqXgdb/MEUyw/nNjAQ/xKl/HtOGspkhf/mLJSR/PeCVr|zov-|||TD-8|7S-c KC-c 8S-c JS-c|23
1280|GaQY/IjvDgsi/NlBSbT/nCkRHKd/zfWpVx/UXteqr/EFcJwP/AZhOuom|yML-|||7C-4|9H-c 8D-c TH-6 TH-c|18
1317|XKSgmVQNI/upRFDwt/cZaBE/LhWsGAv/drx/iTqkOolj/JPUCYf/eMHn|yzb-|||QS-5|3C-c QD-c KD-c 9S-c|15
1328|HvfzARU/iMlDd/akKBLIe/PZQSgYTO/yhruspn/xwbom/Gj/NtEJWF|VcqX|||8D-7|9S-6|25
1367|eWogPj/VTdfiv/AymcUwur/JpHzCF/OsqRLx/tYK/ahIDlQN/BnESGZX|Mbk-|||QS-5|JS-c KD-c 4D-c 6S-c|23
1376|IqTsbn/huVCWZR/mAKJUXSM/ozwdQip/NDxy/gHjOvF/YBerkt/aLGEP|cfl-|||TS-4|4C-2 4C-c JD-c 2D-c|9
1378|OyjUVkK/hiIRpG/woqEv/azACsHur/SZWmBeY/lTMt/XbLnNF/dgcxQ|PJf-|||3H-c|2H-c JS-6 JS-c 7C-c|7
1388|vyXSOcaUR/hEHQrm/gftsLJ/NueTKpn/MGBwYZ/Dqo/jViWdI/PbkFl|xz--|||TD-6|6C-5 5D-c TH-6 TH-c TS-c|0
1396|VsfeTkS/HNbK/XYxOWh/cwvtGpZ/BdnruR/MQgml/DaEiI/qPjJULF|oyz-|||5H-c|5D-c 2D-7 2D-c|26
1397|YWVszd/uQky/TCRwbxvq/gfoKtP/LIUrE/lSNHZG/hamcJje/nAiMp|OX--|||8D-c|QS-2 JH-c 2H-c 8H-c|6
1405|yeV/UaTbNI/LlJiS/uOCZmYW/AtRFg/wrMHqxvpkhc/fnPX/dKGQjE|soz-|||5H-7|6D-c 3C-c 6H-c 8C-c|11
1414|cHTuWsqk/hmLDoaXSP/wIEYzM/dACKex/vynOr/iFVtG/NlbZ/RUJgp|-jfQ|||4C-c|TC-8 TC-c 4S-c|24
1418|phXbJ/HBw/TEROjdYW/lNVfQgn/zvCSmu/ieGt/roKqPF/yakIscZU|LMx-|||QH-2|KC-c 6H-c 6C-c|13
1445|ZeJbihfaXRM/tkYzT/y/VNWL/nKdcI/svFUQx/jSOurmg/PlEHo|wp-q|||5S-c|4C-c KH-c TH-8 9C-c|17
1479|gMEhvqfZUR/tlFsVT/nrYJmI/Dizwjp/ObcoPd/keXBQ/KNAx/HWSa|uLy-|||3C-c|6C-8 5D-c 5S-c KD-c|23
1501|ADgqeY/tWpxZo/jisJzmcaX/MUTVO/HrBCK/LNlRPn/EbGyIk/ShwdvF|Quf-|||JC-c|7C-c 6S-c 4H-c|20
1567|HUIWksqn/TYjgMOd/XtiCV/mpLbyl/hRuBe/ovJaPK/QEZGDw/FrSxAz|fNc-|||8D-c|TS-c 6D-c 3H-c|25
1570|RjOfyW/GbCtTvq/diakc/pZANlEw/hzuUgrm/XnMKH/PSYLQo/sDI|xeV-|||6H-c|JH-c TH-7 TH-c 2S-c|20
1600|LivdyhR/fYIbFG/QPTUr/xZqNDas/Opge/HMnXmV/ulEcSW/kCtzwj|KJo-|||5D-c|2H-c 8H-8 8H-c|16
1615|IopF/sBgdEfP/RXQrxnOLG/beCwKj/MTZuNk/zYiJvy/htVAcaU/Sq|Wlm-|||TC-8|2H-c KH-c 6C-c JH-c|25
1656|mIBdTi/fKkPDJV/CwUAYtxv/GghXl/uQczLE/yHpoZe/WrbSMF/nROqjN|sa--|||9H-c|QS-c 2C-c 2D-c|0
1661|CNfgji/SRAod/TXbPh/yGBsQel/DnwtqYV/JvzIaMKH/ULZurm/kWcxF|OEp-|||7C-2|9H-c 6D-c 2S-c TH-c|20
1702|gtBPnwR/fcUKmh/EHFNoVy/uISbvxsq/klW/zrGMJd/ZYjQCL/TOXie|pa--|||5D-c|QC-3 JH-c 6H-c 8D-c|12
1713|QEPeV/rqabomgd/CSjwkJ/OAMhl/ZUut/Ynic/WRyzFK/xfpTNIG|Xvs-|||6D-c|9C-4 8D-c 8C-c 2H-c|22
1757|EuiDVa/rNOPnZ/yUvGkXh/gLRYBAp/KtCdJF/eSwcM/oHsm/QlfIjbWT|qxz-|||7H-c|9D-c TH-c 5S-c|20
1763|XEyhAgz/SVDWFZ/YPNvBb/MedoKCs/JwpOIH/jRxTQ/muqtan/LifUcG|rlk-|||KS-c|QC-c|26
1776|OSUTxbNI/Fnypm/gYjoAJ/CcPHuqfa/DsBvkV/WZrlRK/EGQz/iMtLXe|hwd-|||TH-c|3C-c 7H-c 6D-c|17
1788|BJu/FLbKDOl/aNZqjVT/YwyHkUSM/CciGWd/oXzrgm/PxEeQR/tnfpAv|shI-|||QH-c|5S-c 4C-7 4C-c TH-c|7
1791|LMeAaZ/rsjNiGn/hfRyJ/Oxbqcowu/CdBp/XmEVUYW/PvlSk/QzTIHK|Ftg-|||TS-5|QH-c JD-c 6H-c|16
1797|ezWojn/RXTUYNc/OaiQEuG/qKFZVsM/hrtP/blLw/xfHgJyv/CBApId|S-km|||TS-c|4S-c QS-c|20
1812|bkvLMfW/EAIKJ/hpQtc/FPRHUw/gxos/TulZO/YzCaiXS/VqNyrmje|dGn-|||6H-c|8C-c 5H-c 8H-c|26
1837|FdCm/rgkIOs/jncuLU/RJaixDyvp/YobN/ZwzX/StGPl/hqfTVMKH|WQe-|||TH-c|JD-2 JD-c 4D-c 2S-c|21
1841|SMxs/qlHptog/Gku/YVLavrK/zcZREmjdbWT/iDyQ/fUeh/wAOX|nIP-|||9C-c|QC-c 5S-c 6S-c|26
1847|mpagZWU/RCfHBM/ltysIQO/EoXAKi/SrGcuF/zqjvxJ/eLDkd/TbnVYw|hPN-|||3D-2|4C-c 4H-c 8D-c KC-c|27
1848|pJsoUuYW/EDLcn/hrvZAwf/VCTIieH/MBdjg/RyGbxN/PlzkF/QaXKtO|qSm-|||TS-c|6H-c 2S-c|26
1853|FPuEJs/qKdOHDx/SZTWpoG/hvmAecaU/RfwVg/yBlMjb/NCIkX/zQinr|YtL-|||QC-2|KD-c 6C-c 9C-c|22
1857|SsGxYIz/RPDkHv/UVguWM/odTeJKl/LCy/Eafqm/rFtbOw/pjZihQN|Xcn-|||QS-5|KH-c TH-c 4D-c|20
1865|swpEhkX/RZPAztd/MOgDT/GxYBVKH/Qquajv/Nmiel/oWSbrIF/fJCUL|ncy-|||6S-c|5S-c 2S-c 2D-8 2D-c|25
1874|WaMXtJ/elHKfDF/xbkIQUG/moYRLvqnh/Pp/BNZVur/zcdyw/STCOi|jgs-|||QH-7|TS-5 9D-c JS-c KC-c|17
1897|tpeg/qYIo/JswOML/PcHjFnif/CWkXarm/BGKNxv/udUSR/blVhZ|zTyQ|||9C-5|TH-2|20
1906|WRTaKq/EuAyM/voxlJzP/isHBhc/CXrISg/kUmebVQNLG/djnw/OZtYF|fp--|||JH-c|8C-c 2H-c KC-c|15
1907|apJF/qlIUvx/rSedTycZ/CREhzuO/sino/PfBLQG/NXmjAbV/MYWgK|tk-w|||2D-c|7D-c 2H-c 6D-c|26
1916|DRHYIt/EGszdgj/efZNPQ/iyoSXmMK/rklBJu/CqLvhF/pcUOTV/AwWbn|xa--|||5C-7|QD-c 3H-c 6D-c TS-c|5
1917|GphLlWj/QHPCYZM/tJUfiRE/msASDz/wokKcn/TIXvOy/adb/quVge|Nrx-|||8D-1|7S-8 7S-c 8H-1 8H-c|7
1925|gFvola/QTbNnht/SCLxMAG/EfjpWR/rmPKqs/cUVIke/XiBu/YHZwyd|zJO-|||7H-c|2H-c|22
1939|agZsVPc/QkBO/owNTLiF/vhtKxS/fWYbR/DezJypn/UEu/IHMrmjd|Xql-|||8C-c|2D-c TS-c 8D-c|15
1941|hXN/qorbVAPK/BdDGw/znjept/kMHRLWQO/IsTvuZ/iSYUJlg/EcfmF|xay-|||QD-3|3H-c KC-c 4H-c 9C-c|24
1948|DIXbJfj/dFxnlVE/ctAarWzuo/eTUBs/wYMQZ/mNGPH/CKOvki/pRyqL|ghS-|||9S-c|JC-c QC-c 9H-c|26
1953|UOReI/qMphWGaX/tSnVbli/FvDfKz/jPBwTNL/QCmgsY/uAyk/dHcrZJE|xo--|||9H-7|6S-c 3S-c TC-c 2C-c|16
1973|hOVFv/QmyxPJE/esUlGaH/duwKZ/WtXiDI/rLNgYo/pnbMBT/AqczSk|Rfj-|||QS-c|2C-c 3C-c|23
1980|ELDCusG/dzVSbY/HPlKki/njqZrF/QUcfJT/awBNpto/IRhme/yAxWOM|gvX-|||7C-7|9H-c JC-c 8H-c 4C-c|17
2032|SBlrQNT/DdVsH/oKEAPfz/WqOycbIG/mCnRMh/ptkgei/xXajLF/uJvw|ZUY-|||5S-c|KS-c 2H-c 2D-c|17
2038|lToriYG/cvSQARNL/VMsEdbW/CHanwge/zDPhK/tyfIX/mOBFu/jkJZUp|qx--|||2H-2|3S-c 7S-4 6H-c 8H-c|1
2047|PnFk/pGKaqYR/JZBgQOXS/iwbTe/lv/hLyWu/UtMcrN/zxomjd|fsV-|||TC-c|5D-c 5H-c 8D-c|25
2074|zkaKPLb/cqxheQN/VsCFOjf/Svy/iDdBom/rpZJGH/MYIXgU/WlRwT|tun-|||7S-c|4D-8 4D-c TH-c 5S-c|18
2082|ZBapLAVQ/CIheTtm/NOyuoRq/USgkF/XizrP/EnYJG/KDxHbljd/Msvc|Wwf-|||TH-c|5C-c 2H-c 9S-2 8D-c|21
2085|jErvQIZ/oNyfde/ThUsYc/XbVDK/WiApHzt/aSugnx/JmL/FlORGqk|PwM-|||7D-3|8C-c QD-c TC-c|23
2101|jtMKsHh/PxYy/iSzUpOLG/nqdZb/QIoDu/rCfcvlg/VmNX/WRek|Taw-|||9D-8|2H-c 9C-c TC-c|20
2104|tkSLZoI/Clbdh/JweW/qDjzsu/PxfGKpni/aRcyrU/EmTHYV/vXQM|NOg-|||3C-c|9H-c 6D-c 4C-c|23
2112|TBaXh/bsDkKEcZ/gdevLr/HyWNRtx/UAoGI/jpfCYV/SiQuqw/FlzmPJ|M-nO|||8C-1|7D-c 6D-c KC-c 3D-c|11
2113|WYQNIF/PGTbKgc/uHrJnd/MeiUVlE/yLSvqk/OApjma/CzBw/thfZXR|xos-|||7H-2|2D-c TC-c 6S-6 5D-c|14
2119|qsAUcaX/oNIJQVK/bCxn/EHmh/OMtFvp/SelRgdY/frGZwu/zWjki|TPyL|||TS-5|9H-3|23
2162|aAeqycr/CbQRvfMJ/FzUYoT/xPHEG/lgSWj/uhLmpK/iODZNs/Vktdw|XnI-|||JS-c|3D-c 3H-c QC-c|26
2164|hjKfsiaXS/BetFOx/PYJcH/oVAMzw/qNyIlE/DGCvpn/udZgbT/QULRk|rmW-|||KD-c|5H-c TS-c 5S-c|21
2169|xpnYyQ/PlUeaR/grkHwKj/CqOs/vEWVmo/diuNDc/BfXtMIG/FZhSLz|TJb-|||5C-c|5D-c 8C-c 2H-c|28
2173|KYotLTR/OvknX/Clj/JIAVQqys/pPuBgdb/mUNwHcZ/fiGFWS/EeMDz|axhr|||5D-2|6S-6|27
2186|BaCsUf/zQgRVWXSMK/LEx/wGTnje/iloNFY/ZdHvPqkhc/rpymAJ/bI|utO-|||7C-4|3H-c 8H-c 8C-c 3C-c|0
2200|uJdUYQto/bhGSmg/PiNeWKc/rIzqak/XVxsR/BAlyZj/vMLpOH/DwTCEF|nf--|||TH-1|JC-c 9C-c 9S-c|8
2202|BAJvxj/bldFMnR/ZgDHWXT/cOyVhut/wLkYqK/rNESG/mzCip/seoPUa|QfI-|||9S-c|5S-c JD-c|27
2229|lpfPRz/OdgkSbK/GcEWCU/Ayquh/JIZXrto/xYDmeNL/wFiQv/HnTBas|VjM-|||QD-1|KS-c 3H-c JC-c 3S-c|21
2232|vMnQXybVTOI/Bgircwt/NFWou/DYShj/Jzfa/ksH/eUplE/AdLZPK|Rxmq|||3H-f|2S-8|26
2236|vq/brpyjNfaU/d/tomgeYV/w/kZW/OiS/ulnhc|zsRx|||6C-f|5D-2|21
2240|VUJfTdv/BAmeZz/EnWgj/RHhFxsp/NquyIM/tL/blkQY/icaXSP|rwo-|||QS-c|JD-1 JD-c 3S-c 4S-c|22
2241|YsjGuet/OBamhic/ARpDknU/WKTbz/ILroPJE/XwSvHf/MZQldy/gqNVF|x---|||QD-4|8C-c 6C-c 2C-c|9
2246|pmkJlXS/bIqvLHr/RiYgswx/uZAFG/NBzto/CKMTU/acPEDf/VdyeWQO|nhj-|||JS-c|5H-6 5H-c JC-c 4H-c|22
2249|yxHSG/OvDelJ/pKIBctF/kiXsLwuo/NCPr/ghQmW/ZEqURn/zMTjbYV|fad-|||2H-c|JC-c 6H-c 6D-c|23
2269|MoLWyPT/nlKOgfz/bvrGJa/XNkwp/AxFVI/DtduUi/EschCH/eQRYmS|Zqj-|||5S-c|9H-c 5H-c|20
2283|FXDhV/nNTbvyK/fdoIrL/SPgpsWwt/kUmica/ZOjEM/xAHJlq/GQzu|eYR-|||3H-6|QD-c 7H-c 4C-c QH-c|26
2284|JCdWM/aOlDQrx/tHKwgYV/jScZpfI/veFETb/qRusN/PynomG/LBkhz|iXU-|||3C-6|6D-5 6D-c 7S-c|14
2301|MfbZEQ/nkDIsvrl/GNeSCRT/UdAOcYH/jXVzw/mty/Luqxi/aWJgKp|hoP-|||5C-c|TD-c 5S-c KH-c|27
2318|QcZpqhf/aPHMeCu/jTzVsrN/RoEiUS/WIkgXy/xtBOJ/lvnGK/DFwLb|Ydm-|||QH-c|8S-c 4D-c 5H-c|9
2324|vq/BZ/QNS/uomjdbV/WJhfr/ykteURM/zplgIF/incaX|sxwY|||5H-f|4C-3 6S-2|21
2327|tFxhCNz/nbifZX/gd/karjIwuo/VKYv/WMLpe/TqUlOG/cPSRmJ|Q-ys|||KS-c|6S-c 8D-c QH-1 JC-c|18
2345|AyKvgbeYVQ/NJS/wPZiM/BfFcRurl/UOonTqkh/sIx/tzEHa/DjXWL|dmp-|||4C-2|5C-c 5H-c TD-c 9D-c|25
2352|XKUlmku/aSWszZP/reiCVxv/wLNdGpH/Oy/bqTn/MRYQf/oJDht|jcg-|||QH-c|4S-c QS-5 QS-c QD-c|27
2410|ETgFSqd/ZIpswzt/nrMVHUG/LYCROyx/jJkbNW/Aivf/aPQBlu/mXDeoc|Kh--|||8D-c|QD-c 6H-c 8S-c|13
2419|iH/mSnCRdo/bgwtkXhc/rKDsEQ/zLujaf/vJNM/IUlFAeYWTO/ZpGyP|xqV-|||2S-c|8C-c 4C-c 4H-4 4H-c|25
2423|vhaMODH/mYNgKtIF/zcTRGx/BXVAS/dWJZ/ribPf/yoLuE/QwlnUsqk|jpe-|||7D-6|2S-c 2D-c TC-c|14
2432|YKnCxDP/ZkFsQId/jpGVb/hJWmeXRM/czlrSi/foHgq/UvO/ELaATwt|u-Ny|||7S-2|8D-c 4C-c JH-c QD-c|22
2436|lkcSRK/ZqPdJnU/GvwMsp/bVHAjI/mtazXg/fiWCY/EuxFeL/oQOTh|yNr-|||3H-c|6C-c JD-c 9D-c|24
2438|svmMaU/ABCLKE/QkxnPeO/NrpfWhz/bZJgG/jIwXYV/TtoqS/uyHdRF|l-ic|||5H-1|6C-c 2C-c KS-c 6D-c|24
2467|iPKdgtE/msBou/nfHJplWQ/TzbZNvS/OVwUGR/CAFYIk/aMrje/yqhDx|LXc-|||2C-c|5C-c 5H-c 8H-c|19
2495|WYmzt/MhTDrKJ/QNLyu/UlZBPkb/GoFH/dVncvaXR/Cxfs/jOqpiw|eSg-|||QH-8|QD-8 QD-c 2S-2 2S-c 5D-c|11
2529|dGoTeNq/MiAglj/FvkcIf/CRwmKXaU/tPE/WhDHQ/YyVJrx/bSsOZpn|zLu-|||7H-3|9S-c 6C-c TS-1 TS-c|11
2532|nVfZUSPJ/yzdulN/eYWT/pb/tQLKrsqkh/FRG/XaoOw/cCmgj|xvi-|||4D-3|3D-c 6H-4 5S-c 9D-c|15
2560|adHjZkhc/YgNbEi/nRGyv/reVBoX/lqwFsK/ftpOSPJ/AuIWM/zQxT|m-LU|||3H-7|8C-2 8C-c QS-c 3D-7 3D-c|10
2563|kgVQGJI/MimrFo/NzYZW/hnKaedysp/lwDAUR/OPjfqL/tHv/TXxuES|bc--|||3C-c|6H-c JD-7 JD-c 5D-c|16
2575|XzpITmN/MJkYrwl/HZdGKeq/FjALuvO/UohE/gyDWSc/abnfPi/xCsQBV|Rt--|||8C-7|TD-c 2C-c|6
2589|RFJBrG/LayPDU/MxfhcVq/Akonlsp/YTubeN/tXIwSO/HvECj/dQmKWz|iZg-|||2H-c|JD-c 4D-c|20
2590|UdHQIMj/yrSNDio/agsOkXJ/RnLCPW/TmetbG/YhzZEw/lupqKV/xBfAF|cv--|||9S-c|JC-c 2H-c 2D-c|19
2596|oCpavW/YtQUwZV/HbrzG/uRXhIKE/SALnO/dgjJysq/kPieTm/NFBfx|clM-|||6H-c|2C-c QC-8 JH-c TH-c|24
2642|iUatG/YxSFVPc/JbNhHs/BzWTd/oMEfCwu/nDpILyvqk/XergR/mZKO|jlQ-|||2H-c|8C-c QH-c JH-3 TC-c|26
2662|vTtfweG/xkZmbLW/sJRhVXE/YNQDMdc/yFaq/KopuiO/CSnBrlg/APIU|jHz-|||2H-c|6H-c 9C-c|19
2669|SQMgrUKE/LBdIH/VYsqFTe/iwXyPhk/mztO/oWbnZx/fjpJCl/vDRAGN|auc-|||2S-c|2C-c TC-c|19
2703|ZrIMu/LEKRS/yBsnUY/QPgm/djlXVJ/hDOoFqkifa/GexTWb/vHCApzt|wcN-|||QH-c|7H-c 7S-c QD-c|22
`;
