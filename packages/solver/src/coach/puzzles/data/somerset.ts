// Written by "pnpm puzzles", which only appends. See ../line.ts for the form of a line.
export const LINES: string = `
6|/r/Tiz/QYdb/WsexRM/EIkpN/mAvOcaj/HBPfJDwU/onhLlXVq/utySFZg||||KS-1|JS-1 7S-1 4C-1 3H-1 3H-5|20
33|q/esp/gihfZ/Adlomj/Eaz/OrvVuS/yQbXR/GWkU/YwKMPtx/nINcT||||5H-8|5D-8|15
35|wu/F/qo/WTHZ/JmVi/SBang/tOzlLcP/KsjNYxhM/QXkdyDrb/pGIRvUfe||||JC-1|8H-6|21
37|c/Fz/Csk/HBWR/uMNJhf/XbSnZe/OjPTYU/yaEogl/wKqvIVQtr/xdpiLGm||||5D-7|TD-9|23
41|/fH/FR/OUi/IlbMur/XeBaCz/cDEZJAsq/pmjkGSPNL/hnVotwd/xvgyKTYWQ||||2S-1|JS-1 JH-1 3S-1 5C-1|1
101|/el/dkn/MZvJE/jTDO/AzPXSw/bYcytxG/qWKgQpiH/BfRmrhILF/sVuNCaoU||||TD-1|2C-1 4H-1 2D-1|27
111|lj/eca/NRX/wmri/dEYp/xJDSZy/nhbogP/UCIVTtks/BfQzvGOH/KqMAuLFW||||6S-2|QC-6|4
175|mg/Es/oHX/FWvf/BTOVP/lYAxwS/Gkpunjr/MheUQLqt/aRDzKbJ/ICiycdZN||||4S-6|5H-3|22
191|m/en/XOfa/ikZSM/rDLjW/HUxgqu/BsVbzYQ/lFCpNPKy/AoJvhTt/dcGEIRw||||QH-10|QD-10|27
196|/RO/neN/Jath/fAHYx/qLVygIF/PsriXpd/ZjEoDMW/GvmTUBcl/kKzQbwuS||||4H-1|2D-1 AH-1|0
203|/ecZ/RKV/GmT/pBuiF/zvLrhto/dkPMAly/xJgaYsQn/jIWbwOXS/DHUqNCEf||||5S-3|7D-1 7D-10 JC-1 5H-1|0
204|/q/fticZ/LRw/kDFne/EzSgJWT/NjMVbrs/PvIayXp/OQxmHKlU/uBhYdo||||JD-7|JH-1 JH-7 7D-1 5S-1 AC-1 2H-1|0
226|w/qcZ/bn/hgQL/dsKP/aEYRCl/HXrVoSO/uxGekNyf/FJjmpMUi/zvBIAtWT||||3S-7|7D-8 4H-10|14
242|wt/QO/pGM/Aok/WKHv/raZdRY/CIPNcbe/ujhmlEzi/XngxTFsq/LVyfUJS||||4C-10|TC-9 JH-5|6
246|J/qK/MSf/HoGU/QjWCV/FdzTbp/gNmEarRP/iDlynL/uIOXexsc/vAtBYZwkh||||3H-7|3D-7|0
260|/qo/QvN/OKPki/UHtj/Tlsgw/cbunpM/SXzVIEyr/fZFJARdeYW/hCmBxLGa||||JC-1|9H-1 9S-1 6H-1 AS-1|26
275|/dN/jYo/apQU/DcOwX/Lixykb/ntveVTq/lFmHSEIh/ZGWsrRu/KgfzPJCM||||JC-9|6S-1 QH-1 AC-1 AD-1|5
302|k/QJ/wZa/uLKg/AmNIq/Uvtpei/BFnPVyx/zbEOYsfd/WRoXrcGM/DljSHCTh||||3D-9|TC-5 8D-4|6
312|RPK/Q/xthf/vgs/q/iGbNMwu/OpJHrTn/VocejSk/WzlZLdY/yXmFCaU||||TS-5|JH-4|16
313|/Dztom/uq/CrNZU/laPKif/MgjpcJ/skGbh/TEQOIeHV/wvWXYL/RSdFxnBy||||JH-1|TH-1 6C-1 8S-1 8S-7 AC-1|14
316|V/pn/Ualge/FDTN/kKjvM/hILmdX/criqRu/xSZJys/wboPHfO/WCGztYQ||||4H-10|4D-10|20
320|/pjd/Xmur/MPRE/fyiJo/qsYgAcZU/LlheSIV/tONHQwz/vCBDTKGx/bnWkFa||||2C-1|8D-1 JS-1 6C-1 6C-10|19
330|Y/pa/zct/wjdV/oUgDr/JFkLeKH/xmOQZGW/qCTXsNvM/fBAilyS/nEIRbhuP||||6D-1|JS-3 4S-9|12
377|/cE/WwT/HaNz/JCtQF/kUBRoq/pZgjxGnhf/MAXIsPlr/ySKYLe/OidvDumbV||||5S-10|8S-1 6D-1|11
396|f/PI/MYQ/aBx/CJFSg/lTnezi/GHVXpyc/dOLhswjtr/EKuWZNmk/obAvRqDU||||9H-9|8S-6|11
407|P/z/KQJ/eZOWT/HkIVF/UBEasX/DYoSNn/Mcdxrip/bmRvgjuy/LtAwfqlh||||3D-1|TS-8|24
421|JH//OSZX/mRYs/rpxau/qvNLlk/dBEgzMn/iUofDjQ/KhbtwTP/eFyIcWGV||||5C-10|2S-2 6S-2 AC-2 AH-1 AH-2|0
440|T/PK/DjX/IgWd/kshVn/iJNfeR/YmFUZM/GuOwHcvQ/qtazrx/LySobEpl||||5D-3|3H-7|0
474|a/PW/rQf/mJVG/bzBik/vEHSRsq/tKgwljo/xdLcuNOn/YFIChDeU/MpZXTAy||||TC-6|7H-3|1
490|/our/zXH/Fyh/ULdx/sbARtZ/KfiJevca/PBlIWYQqn/pCkDGgTSM/jNVwEmO||||9D-8|JS-1 7H-1 TS-1 4C-1|13
493|kh//gxdbV/IYvo/UiCwO/cDHGjF/nPXEtK/QzrlyLNS/AfRZBTes/mquaWpMJ||||JC-2|9D-2 6D-2 3D-2|20
503|RM/N/iWaX/sFfeYV/OLuyw/pjZEvS/GJodbqg/mDnrKP/AlQtx/IUzcTHkh||||5H-3|4C-6|15
514|/oj/gOT/Acz/SGaUw/hdnQmZ/DtplKPur/VRiYqFys/XvNHMEfb/WeJkLxI||||9S-1|JS-1 QC-1 AD-1 AH-1|18
517|/bMK/nYI/xdghfZUR/SVwjtrm/HFleLspk/CoJABiT/WXqPcQu/aN/yOzEGv||||3C-9|3H-1 5D-1 TH-1 TC-1 AS-1|6
519|/bK/xe/YTXR/HiVJhf/MnajON/zIgsBpL/SDokqyPc/tAEvWGmw/duFQUZlr||||3S-6|3H-1 5D-1 8S-1 KC-1 AH-1|0
524|/Oa/QEx/kBNto/MfgmT/lWZrFY/PjeJILnh/GzcVSbi/XRvsAHK/wUCqpduy||||7H-1|JC-1 5S-1 9D-1 AS-1|17
538|b/oO/mwl/rhnY/ACVLy/NfipU/MuDgsxe/jZKcHFzR/GakqTdIP/tWEJXvSQ||||4H-10|7S-7 4S-8|15
542|/nK/pSR/CFUto/qcyY/MhJrfNI/vzVGDHT/adZjEmkO/gBelWXQs/PAuwxiLb||||4H-7|JC-1 3C-1 3C-8 5S-1|26
551|/bXR/cES/UHnG/pDQiF/ABhlto/YqvKJMf/OTeyNLCj/IkPrgZmw/xVzaWuds||||5H-1|5D-1 JC-1|10
557|l//JWd/NIUc/pyowk/EeuCQXR/GvHKYiq/ADtbgVZO/arFSnPsL/jfhzTMxm||||TC-7|TD-2 5D-2 4H-2 AD-2|6
558|WQ/Otom/YaifZX/ST/jM/ewL/lCunPyp/rBNRbsKg/FhVvUdc/kzJqxIG||||3S-f|2H-6|9
583|/Bkh/aUS/eDXvp/csrOY/jIfWqN/wiPny/KuTClGxg/LVJRZtQo/bEmHMdzF||||7C-1|9D-1 5H-1 JD-1 AC-1 AC-10|11
597|/BX/eVRM/YbAw/gorzh/LQZspi/auqInOj/ftNSUvFd/lxKcmWPJ/DGEHkyT||||8D-7|6S-1 4C-1 3D-1 3D-3 AH-1|9
612|/Or/xac/ketIG/yhCS/DBLYdq/lKQMpsW/FAvnHwo/fUjNbEgz/VuiXmZTRPJ||||JS-1|2H-1 3D-1|15
657|/aLG/Fof/WzDn/KvwVj/ZctQiN/JIrBOeY/uSXCPqyg/lHbRpdUx/mThskM||||8S-1|2H-1 4D-1 7C-1 2C-1|21
686|q/NF/bpY/cxMn/tirRH/oVmCDd/QIsjPkT/wUhaeZAW/yuOBzlGX/gSLJfKvE||||7C-6|6H-3|23
705|dY/ax/RWu/vCt/mhqs/oUEkVy/LNzQSw/liepPGIJ/BgjHMXbF/OcrnDKTfZ||||QH-7|QD-7 AC-9|11
769|/Az/sqWTO/Dav/LJEm/RIXjgZ/YQNyCfx/edhotnki/bSKuFVPw/McGrHUpl||||QS-7|KS-1 4H-1 KD-1 9H-1 AD-1|9
772|/mU/AWz/qaSv/KgIEQ/xsubNL/XoFcJZf/tjirpkyh/wVOndRDH/PMeGBlYT||||8S-8|3S-1 9D-1 2S-1 AH-1 AH-9|1
785|/Zd/IUl/grDq/EwzRi/jfYxsa/unXtOTN/JBkoHKe/APQcpvby/hLVFWSmM||||8D-1|7H-1 4D-1 2H-1|0
818|/lU/CnK/tHLur/hsIQy/xAENYk/aTMmOqS/DogRZjc/PXJwWdGe/viVpfzb||||5H-2|6C-1 JS-1 7S-1 7S-9 2D-1|5
826|fZ/MNI/rWm/Lsj/lOzQvq/wFipP/YnRayS/eHodxcDh/tAUGbgkK/BXuEJVT||||9S-3|3H-6|6
833|t/Zb/Vzs/IqML/fXyPJ/pihFBj/lSuHo/WRTOnGmN/xEecvrdw/KUDQaYgk||||3S-8|QD-9|0
844|/lz/TkP/MuOp/ULbRy/hQXdCa/iwWHVc/FfnjGvsom/gxNIrKSe/YEDZtJq||||7H-7|TH-1 JH-1 AC-1 AD-1|18
872|a/L/bek/Oths/MgIdG/VuEvXTN/KrzSfnm/DPyYQWJF/pCjBUcix/RAHwZoql||||QC-9|3S-6|5
886|/lx/Asc/JCwMK/QENhq/jdOort/HbeWYUZ/giFSDPVT/XzvIamL/knpyGRfu||||7D-3|8C-1 3H-1 JH-1 5S-1 AD-1|12
899|/xqn/IeO/wQbURPK/JMHgj/WlhAk/TFEdaCf/zcLsZGY/mNSDiyou/vpVBXrt||||4H-1|TS-1 3H-1 TC-1|12
908|/Lqn/uRPJE/So/IazXj/KFUcM/BtGfwvys/rmCQDpbg/OlkxZhdV/WeAHYiTN||||JC-1|TS-1 2C-1 QC-1 4D-1|20
931|/xeY/lFf/sEmr/wLCoc/TvDVb/ZtkBJig/GqORzQPK/dyMhNSWj/IaHuUpXn||||8S-1|7C-1 3H-1 AC-1|15
956|/ld/IzG/HbXF/kSJY/ZrQDMto/CUxwmRc/KOVLgnPs/ieAaBhjf/pEyvquWTN||||7C-2|8D-1 JC-1 8S-1 4D-1|19
967|Y/xo/G/LwZj/zFMgr/IcTPv/tOEHXDd/mlsKaVepnh/CJfBUkSq/NWiRQuyb||||8D-4|7C-7 AC-3|0
986|ic//buw/eaY/RMNtU/IxTDJj/KSFWVsQOL/yGpfho/zBHnvEkq/mgZXdlPr||||KC-2|8C-2 7C-2 3S-2 AC-2 AH-2|17
995|x/X/OsfZ/Aczb/QaWTNL/rhwui/mpHIJy/kEVUdgtY/KnRoqPl/GSMvDBFje||||7S-10|6S-3|5
997|S/XNL/ZuY/iRaF/VAwgrlj/BvWbKc/HMDfhpk/nUeyqzt/CPEQdG/JIxTmsoO||||2D-2|3S-10|17
1001|f/xJ/twK/qdjy/QZspO/AYFLva/VSUkHbu/elDgoiI/cmzhEXTG/NnPrMWCR||||7H-1|3C-5|24
1009|/XR/lmNI/Hshz/Erk/JDiLvW/Scjgea/UYGOfwTo/xptuPAVy/ZnbQKqMd||||KS-1|5D-1 3C-1 2D-1 2D-3 AH-1|5
1025|/xt/CE/Xisv/uVZAy/baqrnYW/dNGOBfe/kgjmHcULF/KhwJzoST/DMpPQIlR||||QS-5|2C-1 KH-1 6H-1 2D-1|7
1072|/kI/AYR/sZjv/fCGNn/QdWizo/BgLcOFX/HlaemTPK/wurpqJUy/VSExtMhb||||5D-7|QS-1 QS-9 3H-1 AS-1|12
1087|/XP/Svn/Hce/dymTZ/IauoCwt/bfYDQqM/hLGVJjF/NgiRKUBW/pOrzlkxs||||4S-1|QD-1 6H-1 QC-1 2C-1|21
1099|/Xrm/eZS/cfYx/wVGy/RIgpWu/JLdMjt/OPaNUHQ/EbKhAvqn/siTzDolk||||5H-1|TH-1 TS-1 2D-1 AH-1|21
1123|YW//kQN/KxMH/wJCOifa/Fnog/SUumsdy/VXRbpIq/eAlPZLTztr/BvGEDjch||||2S-2|6H-2 4D-2 7H-2 JS-2|15
1127|a/wV/ncQ/RqmY/UiySv/FrdGxpk/fZWjIXz/LbNCEPsg/MKlDhOT/HtoueBJ||||6D-4|5C-2|16
1132|rljd//YCn/qmtXS/JuwxP/fDiQz/AeHkOhT/IVsaByg/GbpocMKE/NFLRWvUZ||||4S-4|8D-2 8D-8 TS-2 5H-2 2C-2|2
1133|uo/WPJ/UFb/KIXr/EhYnk/wDMZgx/epvysaV/GLfqCSj/tHTNQRic/OAmzld||||7S-10|8D-8|13
1137|H/W/pS/RtVQN/OnzEwur/TGZDvk/sifXFy/qPLhl/MJbBYeag/UxIcCoKmjd||||TD-5|8D-9|15
1144|/jaU/Sn/PArl/IqfuE/CXwMk/bJcBLyH/iZvNGmFV/pOQsxKTge/dRohtDzYW||||TS-1|6C-1 TD-1 8H-1 6H-1|0
1152|E/Jb/yW/dXqH/tBYK/LCMuzP/ZhFSpmNI/QvUkrwRlj/GiATgVn/oxsDeOcfa||||6H-2|2C-5|10
1165|/zk/Srn/GtuIF/msTWY/HKfo/ljZOepxv/CbaiMPdg/VBqXUwy/NRLDJhcQ||||TC-1|2D-1 QS-1 QS-9 9C-1 2C-1|19
1185|IF/wS//qed/pLyaf/ZkhjHO/QBXTJYR/KnCGvMWN/Uismgbzu/oVtPcrlx||||5H-3|2D-3 QH-3 2C-3 AS-1 AS-3|11
1186|L/Jm/xun/zBVY/kWwdo/DvjsIh/AtTGrSZ/HcyaeUqE/gObiMRFK/pQXPCNlf||||TH-5|2C-9 8S-6|12
1236|S/ije/Wg/IhMwt/VzbDH/OQPyE/RalYc/Xom/AksUqfxvpn/TurZLd||||9C-8|8H-3|22
1260|/iN/cXh/Dmyq/wOulztr/oSpBgW/ZjvknVM/eEdITYRP/aAsCHKx/JfbGLFQU||||4D-1|JS-1 4S-1|13
1286|aU/ixs//TpnR/FWLwd/YyevQu/hPNXIfj/gqGZoMHV/rEKBCcSO/AlmtkbJz||||5D-1|6C-3 QC-3 QH-3 QH-10 4H-3 AS-3|11
1299|l/Vp/DTWQ/JGy/veFHK/MEjPxn/tmrdaoO/SkNZsIY/ChuqXfwg/zLRiUbBc||||TS-2|4H-3|16
1300|/Izu/xWS/NvMa/qhslK/mefogi/dtBOrkVT/QUAjPnYy/ZwcHbFJ/RGXEpDL||||5H-1|QH-1 7H-1 5S-1 AH-1|27
1324|u/Ivq/FNeb/yska/ndoAc/RgKUYE/WBQLOmP/tjTDlZHx/wVhMXpr/GfSJCiz||||7H-5|QH-10|16
1342|/hXS/ebf/KaIm/WZDow/nFxs/CHVgRuG/ipzqJPrv/QlckUOyT/dMtYjNL||||2H-10|5H-1 QC-1 3S-1 2C-1 AD-1|0
1370|/IG/Hed/LCaT/OyNMuo/cKvUxw/ZVqbDFS/zjhsQJrE/tXiAWlfg/YmpBRkPn||||8D-9|2H-1 JC-1|8
1418|p/HE/TN/lvCf/zeGSj/ioKtQ/rakqmxZ/yXbIdAFYV/hwWJPgcL/BROMsuUn||||5C-8|4D-6 7D-4|0
1424|/hv/Afg/QFka/pdMcwu/meoiXS/ZPzBnYN/CrqyVUbOI/HLslEK/JTRGtxjW||||QS-1|QH-1 5H-1 3C-1 3C-7 AS-1|15
1433|mje/tr/zRM/wysL/opXQf/akuCPv/HZKGSV/ihbFcJl/nDxqUEOI/TNWYdg||||TD-2|8H-10|7
1434|/hs/iUd/RanTN/jODvp/EkLQqV/mYHPCAz/gftyZSbl/GKBxrFXc/WIeMJuow||||QC-1|4D-1 JD-1 JD-2|7
1440|JH//PnI/tbvcaU/iNzjf/SoQhe/VOTCBDl/uxrZqAsX/YyRMELwW/dKGpFgmk||||3C-2|2S-2 6C-2 8S-2 8H-2|23
1491|/t/ieVT/LoWE/NcFZl/yhSzGX/mpwMsOP/gIQRjKav/DbUHAkud/JrxCfnYq||||JH-8|QD-1 5S-1 QS-1 AD-1 AD-4|8
1520|KH//GkP/fZvE/AuspX/Maxqrm/tBNicUd/bzSJORIh/jnLDlgWy/FCwoQTeYV||||4S-2|2S-2 TH-2 6D-2|9
1589|/Tm/SBf/vgVn/aQNwdb/YRoMLk/KsqrDPF/IAyZijEt/XcHWhlGu/JCUxpOze||||TH-1|8S-1 7S-1 7S-10|22
1603|V/Si/XpNL/GQfhc/Obyj/lvosqn/wIZMTud/mUgtHJ/FDkePYW/aEzRKrx||||9H-6|8C-2|5
1614|/Gto/Vbyv/KI/SOscl/dHgfnm/DCXNzJU/xhauLwMT/RrjAqiQZ/pWeEkPY||||TD-2|JC-1 QS-1 6C-1 6C-9 2D-1 2D-4|19
1629|/sK/nfv/WLk/RjHuQN/VEwJcO/eztgdim/xPayUYhb/XGMrIoAZ/SqDlTpBF||||3H-1|TC-1 4D-1 2D-1 AH-1|21
1635|/SF/CJdYV/xtPe/AsNa/ZhpLXR/McyEbKG/ijIBkOq/ofTvQlwn/uzHrmUWg||||8H-10|6D-1 5D-1 AS-1 AS-2 AS-7|0
1707|wt/SP/V/xT/Zzqc/UadgkNL/XFsGmQ/IryWYuovpn/fCBObEJh/iMKHeRjl||||5S-3|9D-8|20
1709|/sV/fdq/HJgv/eiZSU/PypxjE/maBhrow/zTMNntQO/WYFIcuGR/kCXAblLK||||JH-4|2C-1 2C-10 4H-1 AS-1|0
1727|/SF/Gt/IvBmj/NXPTu/lOpoMK/CJxLf/YHWcVzksqn/ewZDEaiQ/yRrAhgUdb||||2D-1|9S-1 3H-1 TS-1 7S-1|16
1766|/Fz/fnrl/CNWP/JBbvkh/SMcIUo/mDyAQKV/EgpYTaH/uGqdXjet/ZxLRwsOi||||JC-9|TD-1 TD-6 9D-1 QD-1 QD-2|17
1800|o/Fu/mTb/gfxki/hVOKG/CHeypY/rlnqZwL/zcsPJtIQ/BWXAMvEU/aDRjSNd||||7S-10|JC-2|6
1804|/ew/pqN/oKTi/rHdOW/LskIRM/bvmX/nxcAjUVl/tYhafSPz/gQyDJuZE||||KC-1|4C-1 2D-1 2H-1|17
1820|/ei/YnV/UxvQO/ktbgq/chuHrXSM/WsTPz/LEmlZ/AwjRpd/KIyDfoa||||9H-1|6D-1 4H-1 4C-1 4D-1 2H-1|22
1822|YW/Egd/iyOI/Fsa/ZjTP/hVmw/lpqLBon/GUQNSrb/kzJtKcuv/MfRXxAe||||7S-2|6H-8|5
1859|ZUR//fjN/aYm/yuILH/Axrdt/MpiQPGb/seOJchoq/gSVXzkDE/vWlnCwKT||||4D-10|5D-2 2C-2 5S-2 2D-2|17
1870|JE//cxvq/eQCZ/FsLlO/nNupTW/IrdoiVRP/btHjyYK/AgSMDXBh/fGkmUwza||||3H-7|2C-2 2C-8 JH-2 4S-2 9D-2|0
1874|/eb/xoYWQ/mpAR/PNZg/BcdVLJ/zTCyEDh/SMXOuUjF/aHKtwvsG/lkIfirnq||||5D-1|7S-1 5C-1|1
1893|g/QfZ/myV/IKp/wqjeW/nbduHz/RYGEol/kaLJ/OhTrCxDXSP/UciMtsNv||||3D-f|9C-7|0
1919|/qH/Fzb/Yli/rVPU/XxadWv/pDOTAje/msnZRBEw/gCGoSMKkhf/LJcytuQNI||||7S-7|2S-1 8H-1 8S-1 8S-4 3C-1|0
1936|Q/dN/zYv/IW/fPkpe/UcEjwO/uonlqAK/HTbDtCsZ/RGLrMJim/hygaVxXS||||4D-1|5C-4|5
1979|/pl/LgI/WzE/wKVGu/AdCXJic/Ynmxkh/fNPtbSRZ/sOTHoUeM/DvqyrjaQ||||7D-6|8C-1 8C-7 9D-1 2D-1 2D-3|5
1999|/pTOL/v/JjuS/wUsnr/bQlqio/DEIdMWZ/CRyVNPtH/fmAkXgKx/eaczhYFG||||2H-2|3S-1 QS-1 QS-9 AD-1 AD-8|0
2007|/QLF/mjG/KSX/OfARJ/khNBMT/yPvewYuo/lZCUctIq/zgVsEDxdb/narWpHi||||2H-1|2D-1 5S-1 JC-1 7S-1|20
2011|vp//JGY/SljT/IwPfL/kuaEzi/eUqrxy/bVmscMZh/WHNQAXKR/CFtdOgno||||7C-2|JD-2 AD-2 AS-2|13
2027|/pj/XOg/vLNn/zCh/GUbkatr/yTMFlJPK/HduVqwSY/oDmRAI/xfEeWsQicZ||||9D-4|JS-1 3H-1 7D-1 AD-1|10
2063|PK/zL/YBo/OThp/ejXvi/EurcAw/QHVgmRW/nMZsCda/NkyGxtf/bqFSJlIU||||7H-9|8S-5|22
2065|/PJ/iHbW/jBKU/wuyp/ITFaYL/ecOzMrx/vklDtCsXR/EqgmNZVh/dQASGfno||||6C-1|3D-1 6H-1 5D-1 5D-4|10
2098|Z/cw/yzH/AImE/QrtJ/WaOn/VhDULjN/diBbTelk/SqMpvoFg/sxfKXYuRP||||2S-5|3D-10|26
2108|G/ch/dPm/AUt/KDMfp/jnCzks/iyEaRZl/OWHrTXIu/SxLvogYbV/qJeQNw||||QD-10|QH-10|21
2110|u//oVeb/Wrkhc/PQEU/fIYdlx/DzaZipSM/JCqtTRvj/KmywXOAN/BgHnLsFG||||6C-2|QH-2 7S-2 8C-2 4C-2|8
2130|aU//ZAic/Jkv/CsnH/KhrGjTNIF/yQYmSfP/xOERduWl/wXgBpoqebV/tLMDz||||QS-2|6C-2 8C-2 2D-2 6D-2|18
2131|/or/VDU/NOZ/wcmIgd/kpuvQq/MPxYbHJ/WELfCBKXS/hesjAalG/zFTyRtni||||6C-4|8D-1 5H-1 5H-3 9H-1|0
2133|/Pf/gJM/wzIE/CBTvsqk/pKHLXo/bAQilr/ScFxtUeV/YRaGjnuN/hdOymZDW||||8S-1|TC-1 JS-1 4D-1|24
2143|db/oW/hn/jRTVQO/saxU/tPqz/yflmiSe/DILAHMc/YrwpEuXG/vKZCkg||||6H-1|7S-7|11
2174|N//RLe/biMZ/kfYrh/xnVAW/QpKOIBH/ylwFtomUSP/jsEdcDGu/qgazXTJv||||8H-2|4D-2 4S-2 QS-2 AH-2 AH-7|12
2194|b//yfv/OUxN/XBGYH/iVeSsc/pTIkzlqn/RJhaWoFM/jrLtAQmw/ZDudPKEg||||QS-2|7S-2 TS-2 AH-2 AH-5|21
2197|/oP/JtM/EUxW/XQfIs/Rkivbd/yZABumn/KpgHharl/GwOYqSCF/eVLcjzTN||||4S-1|TD-1 4D-1 AS-1 AS-9|10
2233|y/oZ/Jbt/HcrW/TKvze/PUlxmg/OnIiakp/qsDdACfQ/XwBFhSEG/jRMLVuYN||||8H-6|4D-8|14
2234|/z/XeL/Znvp/OMsgP/fIbahd/tNGiJAq/owKClUHE/DWQVcyRur/kmTYjSx||||3S-1|KS-1 JD-1 JS-1 2D-1 2D-3|14
2284|JH//tScaU/jeFZ/vRuEg/qynsp/PBkoTr/LdWhNYGx/ClDMmfiV/OKwQzbXI||||7D-2|2S-2 6C-2 6C-4 JD-2 AC-2|15
2289|/NY/MhKH/Lqb/kygIm/etxWcZ/dGPSDUr/AXzTuCap/oQnflvOE/VRwJsFij||||TH-7|2S-1 7D-1 JS-1 AD-1 AD-3 AD-9|12
2317|/np/yl/AoNt/cixDdYW/JhXw/GUTvza/FjEIQRr/smfbuegSMKH/OVqkPLCZ||||TD-8|JD-1 6H-1 2S-1 AD-1 AD-9|7
2322|d/BP/Grm/YcDg/hXRIx/swqkyF/UZETvli/nzHetSNO/LQufAWJb/VjoCpKaM||||9C-3|8D-4|3
2342|/ani/pWQ/vNZH/UhcT/OYGdSb/tuzCkyxsq/JgLBDVP/KXMArRfw/EmjleFIo||||2S-1|9H-1 5C-1 JH-1 4S-1|17
2352|/ae/rLN/wyEd/OqTgV/bRYnGk/MJDQj/oUlhvxFP/KWsmfpIcZX/SiCztAuH||||8H-7|9S-1 6S-1 AD-1 AD-10|12
2367|/Nl/srZU/KdEP/MfF/TxLheki/XJoIagy/OCRcpjb/QvAVqSBz/muwtWnGY||||TD-1|6C-1 9H-1 KS-1 2S-1|26
2381|NL/zZ/QSH/FVyY//qKUdWPJ/TXDcob/jeslfxat/unBOmkwv/MirphgR||||2S-6|3S-5 3D-5 3C-5 2H-1 2H-5|15
2451|e/M/YaT/ni/VQIytrl/XbWKsk/OPfgdmG/NCchAjLv/qEuwBzp/RxUJZoSF||||TC-9|9H-6|15
2472|z/Z/GIw/rDo/TuAtK/cPNajl/YEVLdhf/bkgMiqyR/JSvOUesH/CXpWxQmn||||TD-4|7D-7|11
2476|M/ywu/aUS/BXG/NOPEz/cRbAi/IKrDlqZ/xtFgTVQJ/koLhYmsf/HCWjdenvp||||7D-9|4C-3 QH-5|0
2481|/lw/rjhc/aFz/SLifk/QUZdvG/WxYuDmNI/OCATHytXR/qKopnMbE/sJeBgPV||||2H-7|8C-1 3C-1 5D-1|10
2489|P/mTO/jpn/ckuw/HWhRVQ/YqiKo/UlxLfbd/EBMzIaN/GyXSFst/ZJegvr||||JC-9|4H-5 QD-4|18
2540|NI/Yj/Dsb/HnwS/irqmP/OGyZxQ/VMXJkWv/KfEzpgCuo/dlaUBAL/FcThtRe||||7S-10|4S-4|16
2543|WTN/LMK//tn/iFIbr/jwABZs/UhPOaSH/yJfevoGV/guDqEzYXR/xlkpcQmd||||2S-2|4D-3 3H-3 5D-3 AH-3 AH-7|0
2550|t/YaX/FsZ/rTqk/cOpwe/blMzu/hHWBU/onJyPvIVQ/dmgDjNL/SRExif||||7D-10|6S-3|19
2613|rmg//Sbc/eYoi/GTFIH/ZaChsv/QuKndtw/jkVBMEAl/fUOpxqNL/PWzJXDyR||||8C-4|9C-2 9C-8 KC-2 3S-2|14
2631|ys/kQ/Luo/tcCUS/EpZ/AzRTWG/afOweX/KMlnrhgPJ/IvHFixq/mDNbVBYjd||||6S-5|5H-7|0
2646|v/Xy/MFw/Ifri/DsLgK/nhzYml/GebZSxt/dkjUAERO/CcHuQqTp/PaVBWNoJ||||QD-3|QS-2|5
2675|/kS/DL/OTMK/lVxEn/GadUHX/wecqCz/YgFstfIuom/ivPpRNWQ/JZbArjhy||||5H-6|3S-1 3H-1 TH-1 5C-1 AD-1|16
2703|ZU/wt/yPJ/Qjlmg/dDOX/hexoiNL/GHCTVfq/vIMAFYba/rKRuWkzc/EsnSp||||6S-8|6C-8|7
2717|T/Ke/iQom/ycHM/ROxdn/IAUPf/gWpDtra/FlGkEqbL/ZzuvJCs/VXwSjYhN||||7H-6|4D-1|14
2721|g/kaX/ycm/RnFif/MAlt/IDevTZ/QqrGVs/EzWNopux/HdhOUYw/bKSLjCPJ||||QD-9|9C-3 6S-6|5
2722|j/wF/Bfe/WKlqk/ysPu/idSDVQ/xMEgOIN/CvJzbYom/TtZRAUXr/cpGLhaHn||||8H-1|9S-8 TH-9|0
2738|jd/Xg/Pnt/CpVb/QaMJU/EmLwYIF/qKNvrxl/TeZDWsBc/khORAH/GzfuoSiy||||9C-7|8D-2|20
2760|z/XM/LYh/xHuN/IJQOZU/aBS/kVGRFw/eWjlCKcy/nbfvPprs/iotmETqgd||||4C-6|5H-5|21
2771|MJ/jXR//Pfcs/tygIqn/SVlbTa/hwCeKiW/NArBoDZ/HGYxpLOzu/FmdkQEUv||||QC-3|3D-3 5D-3 TS-3 QH-3|0
2775|/KT/edj/Wyaom/nwgMzt/bkEvP/RVprSBfZ/DsXUCNG/hIQFYuq/LlxJicHO||||9S-4|5S-1 TH-1 QD-1 7D-1 AC-1 AC-8|5
2784|dYWT//RuE/FMOsq/mwnr/PzQx/tfypSlg/kBNbLcJZ/VAaUvChG/XHIoeKij||||2C-2|5S-2 JH-2 9C-2 AS-2 AS-9|15
2787|n/KJ/Yrq/sFVz/mUQej/kGWlAL/wOupbRM/dHtfNEh/xDCSIivo/aZyPTgcX||||3D-7|TS-3|2
2817|hf/jqn/Li/SxWF/TOzVwt/dlZ/kNKrmBQ/eHDb/YIJpMcuaURP/Xvoygs||||9H-2|8S-3|10
2827|O/jz/NXx/TrBWQ/dAJpo/hegEas/CIqGMmL/PfyZunVS/YHRDbcF/lkUvtKwi||||QC-3|4H-4|1
2832|/WfaU/dnx/zOyo/SbFDlge/VhLYrH/AjiTCJP/MREIuXKN/wZcpsvmq/tQkG||||KD-1|6C-1 8H-1 JH-1 AD-1 AD-6|17
2856|to/a/keIF/ZTKy/PXu/AjpNBxsq/JHr/Shmcgz/MGwnvDRYVQO/flEUiLdbW||||QH-8|JC-5|0
2876|S/Wh/VJ/MFAs/DpNxI/zyYPUqk/iLKXHecZ/aBbunm/wrGQTlfj/OvoRdtEg||||9D-6|9S-8|11
2877|V/y/RMuom/QYnc/tEkeb/sKIW/ThGdqS/frOaZ/jUzvwipl/PgXx||||6H-5|6D-5|8
2903|/Jd/ir/gKbP/AMsHx/cBuTkl/qaRvpVw/hXfEYeFz/yQoSWZjm/GNtUIOnL||||TD-3|JS-1 4S-1 KD-1 AH-1 AS-1|7
2935|/JI/fYUS/pGLo/jMlsc/QwWZBb/hyiOux/dCvmENta/rkzHVgXK/FeRPnTq||||7H-5|5H-1 8C-1 AC-1 AS-1|19
2953|JE/iyv/GuV/rCSY/RzbAn/mTkg/NPMZUhO/qapsHdj/IcXWtKfQ/eLBwFxDol||||6D-4|4H-9 9S-10|14
2956|/VT/NGp/hDZP/RgASMK/ytOfJm/qjnoWYi/rEuHCkQz/LeablxUF/wdcBvsIX||||JD-1|5S-1 3H-1 3H-4|16
2975|dY/I/CXs/DRoq/KfBz/WgVpic/HwhxGnE/tSJmPaATO/rujMLlyU/QFeNkvbZ||||JH-3|3C-8|0
2979|/iL/Xja/Klnkh/ERQBz/WoFSv/VIfedNb/GurYytUsq/ZgwAxpDM/TmJHCcOP||||3S-1|9D-1 JH-1 JH-6|17
2997|xv/Ik/wyb/Mqdl/COGu/sopPfz/BchaUjY/SKHZeFNL/iQDWJVTr/tgnAXmRE||||TD-9|QH-6|24
3030|/UbV/px/mAEn/vYsS/LPdyqw/WhifcgIG/MQZoJrCa/FjNHXRtO/zKTuDkel||||KD-1|6D-1 2H-1 7H-1 AD-1|24
3046|/uN/Gj/FqcR/oIJa/dAsTXSP/hfZvimeb/lYwxtUky/WpzHDKEO/rCQLVgMn||||4D-1|4S-1 4S-4 7S-1 AD-1|15
3059|sqn/hW/Oy/zjv/iQDf/aIrGFc/tKmXgMp/PuTLlbwN/ZxEUVCJd/oBekHRYS||||QS-3|TS-7|15
3068|/uj/CUx/blBJ/henvf/EriTLk/wFScqaI/DPKzgXmYV/NGOoRyp/HdQZsMtW||||TC-9|8S-1 6D-1 AC-1|15
3070|b/uh/Ma/ATQRP/WsFfto/JCcSiN/qzxOHU/rDmKYe/EVBdZyIG/LnjXwglvpk||||9D-10|7S-8|1
3129|/h/Wgs/dzbSM/GxARt/HZfjYP/oqLIevr/nyuEKUQa/klimNTVp/CDcwFXJO||||JS-5|9D-1 4C-1 JD-1 JD-3 AD-1|13
3173|/Hw/ODr/LpFm/nbITZ/NPJUKi/cBadtjV/QRCkYgEx/SuXfqlyv/shoGzeMW||||TH-3|QS-1 QS-8 AC-1|10
3183|g//QwP/vYRT/hNemq/aIbtVJH/poZsWnL/BFAKicUy/SMEzukDr/dOXjlxf||||4S-2|9C-2 JH-2 2S-2 2H-2 2H-7|21
3200|kic/TH/bryvq/tJh/Vp/WfOeLd/UsCBgmn/QojZPNwu/DzaGYEKM/IAlFRxXS||||9D-7|8C-4 4C-10|10
3211|US/g/Ykh/AwDL/ZiovJ/FNtzfj/RKnBxdrl/sQPWmuT/aeqIVMy/XpcEHbO||||3S-10|9C-7 2H-4|0
3215|/HP/twz/yMx/UvZE/ObAdKV/BQRpST/qmDiGLsrlg/JFeXjoYnh/cfIkuNWa||||5S-6|6D-1 9C-1 9D-1 AH-1 AH-5|18
3229|xsq//AJi/CEK/IfkR/cYpXPNLG/renUHvo/TMZVFt/jOQzDlS/whmayWugdb||||JC-8|JH-2 3H-2 2H-2 7S-2 AD-2|10
3275|V/Y/Bas/F/uKtdn/mxyQiv/eNLroW/kMOpTwg/IRchzJPZ/USXbfqjl||||6H-2|6D-2|8
3276|YW//Qdw/Jjle/pMLtO/RbUaGF/PnKuDmc/iCBZHzfv/grAyThkX/VNEISqoxs||||KC-2|6H-2 QC-2|0
3289|P/Gg/Yco/AIhr/iUyDVT/EjzRBS/aObNldJ/MpHWmFQ/vtfuwLxq/nsZkXKe||||3D-1|4S-6|13
3293|c/fv/stO/HpKa/zwUZe/NMnuIr/oTQFGlV/LqXPCxSj/RBEWyikJ/AhmbgdY||||7H-1|7C-5|4
3295|/fa/Fxs/cKZe/zTMRH/JpUwWqni/uDLBgSh/GYyrQoOV/IXmPjbkl/EvCANdt||||8H-1|7H-1 QC-1 9H-1|16
3299|v/GX/IRZ/kdpE/cybVs/SDlPAo/nWzYFwH/qUNmxMrj/ihLtOTfQ/KCaeguBJ||||6S-3|2C-10|10
3310|I/sif/FKSP/oNaE/gvdlQ/BXHDw/kCqxRj/ZpzVyhGm/OnJcrbeu/YULAWMTt||||9S-8|QH-6|26
3333|/Gs/Pn/RHWV/TSpFM/LlcuEJ/ObedZyN/irqYxagv/QtkmzDhj/KIwXfoU||||3D-5|QC-1 4C-1 4D-1 AC-1 AD-1 AH-1|12
3341|/fb/nWG/geSF/Idt/TEjKhPJ/MARoqwN/YsOVXpvic/ZalCDxHy/UkQLzuBrm||||7S-1|3D-1 8C-1 TH-1|21
3365|/fNL/tpSP/ajlb/GZqU/uvWso/VgniwMK/eyFBOcIT/HrExhCAX/JmzRdQYk||||7S-1|3S-1 4S-1 3H-1 3H-3 AS-1|14
3375|j/fZXR/vDP/NISk/xKeOa/Mlm/hpFUCrs/QTLdJVon/HGucbzt/WiqYywg||||4S-2|9S-6|0
3376|n/SY/rGLF/fbj/qVgvz/mZluiT/yahHKUQ/NJtAPoeW/wscIMpx/XBDEkdOR||||5S-8|6H-2|24
`;
