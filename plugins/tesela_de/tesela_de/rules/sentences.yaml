abbreviations: [
  Dr, Prof, Hr, Hrn, Fr, Frl, Dipl, Ing, Mag, med, phil, jur, rer, nat, habil, St, Hl, bzw, vgl, ca,
  sog, ggf, evtl, inkl, exkl, zzgl, abzgl, bzgl, gem, lt, insb, insbes, bspw, geb, gest, verh, verst,
  ehem, eigtl, urspr, engl, franz, frz, lat, griech, ital, span, russ, dt, ahd, mhd, kath, ev, z.B,
  d.h, i.d.R, z.T, v.a, u.U, i.V.m, i.S.d, z.Hd, z, d, u, v, i, o, s, Mr, Mrs, Fa, Gebr, vs, stellv,
  mind, Hrsg, allg, entspr, einschl, zw,
]
number_abbreviations: [
  Nr, Nrn, Abs, Art, Bd, Kap, Abb, Tab, S, Ziff, Rn, Az, Tel, Anl, Aufl, Jg, Pos, Str, max, min, Jan,
  Feb, Apr, Aug, Sep, Sept, Okt, Nov, Dez, Mo, Di, Mi, Do, Sa,
]
final_abbreviations: [
  usw, etc, u.a, o.ä, u.ä, Chr, Jh, Jhd, Jahrh, Mio, Mill, Mrd, Tsd, Std, Min, Sek, Stk, Pck, Msp, Co,
  e.V, ff, f, ebd, Anm, Abt, Einw, MwSt, jun, sen, Jr, a.D, Inc, Ltd,
]
