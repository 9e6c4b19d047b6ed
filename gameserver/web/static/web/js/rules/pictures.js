// What each lesson shows, by ruleset: a position, and the moves to draw as arrows.

export const PICTURES = {
  "bagh-bakri": {
    shed: ["T1G1T/5/G3G/5/T3T g 17 0", "c5"],
    slide: ["2G1T/1T3/G3G/5/T1G1T t 16 0", "b2-a1 b2-c2 b2-c3 b2-b3 b2-a2 b2-b1"],
    kill: ["T1G1T/1G3/4G/5/T1G1T t 16 0", "a1xc3"],
    trap: ["TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0", ""],
    purple: ["2G1T/1T3/TG2G/5/2G1T t 16 0", "b2xb4"],
    draw: ["GGGGG/GGGGG/GGGGT/G1T1G/TG1GT t 0 2", "c4-b4"],
  },
  "sher-bakar": {
    stacks: ["2T2/1(4)1(5)1/5/1(5)1(5)1/2T2 g 0 0", ""],
    slide: ["3T1/1(4)1(5)1/2G2/1(4)1(5)1/1T3 g 0 0", "b2-a1 b2-a2 c3-d4"],
    kill: ["2T2/1(4)1(5)1/5/1(5)1(4)G/2T2 t 0 0", "c1xa3"],
    chain: ["2T2/1(4)1(5)1/1G3/1(4)1(5)1/2T2 t 0 0", "c1xa3 a3xc3 c3xe1"],
    trap: ["TGGGT/GG1GG/G1G1G/1(4)1(3)1/5 t 0 2", ""],
    draw: ["GG3/G(2)3/G4/3T1/2T2 t 0 13", "d4-d3"],
  },
  "bagh-bondi": {
    stacks: ["2T2/1(5)1(5)1/5/1(5)1(5)1/2T2 g 0 0", ""],
    slide: ["2T2/1(5)1(5)1/5/1(5)1(5)1/2T2 g 0 0", "b2-a2 b2-b1 b2-c2 b2-b3"],
    kill: ["2T2/1(5)1(5)1/5/1(5)1(4)G/2T2 t 0 0", "c1xa3"],
    chain: ["2T2/1(5)1(5)1/1G3/1(4)1(5)1/2T2 t 0 0", "c1xa3 a3xc3"],
    trap: ["TGGGT/G3G/G3G/1(4)1(3)1/5 t 0 6", ""],
    draw: ["GG3/G(2)3/G4/3T1/2T2 t 0 14", "d4-d3"],
  },
  "bagha-chheli": {
    shed: ["T1G1T/5/G3G/1T1T1/5 g 17 0", "c5"],
    slide: ["T1G1T/5/G3G/1T1T1/2G2 t 16 0", "b4-a4 b4-b3 b4-c3 b4-c4 b4-b5 b4-a5"],
    kill: ["T1G1T/1G3/4G/1T1T1/2G2 t 16 0", "a1xc3"],
    trap: ["TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0", ""],
    draw: ["GGGGG/GGGGG/GGGGT/G1T1G/TG1GT t 0 2", "c4-b4"],
  },
  "huli-mane": {
    shed: ["T/3/3/3 g 5 0", "b3"],
    slide: ["T/3/1G1/3 t 4 0", "a1-a2 a1-b2 a1-c2"],
    kill: ["T/1G1/3/3 t 4 0", "a1xb3"],
    trap: ["1/G2/G2/TGG t 1 0", ""],
    draw: ["T/3/GGG/G1G t 0 0", "a1-b2"],
  },
};
