# A dacha on a summer afternoon. A court stands in the garden of its name, or else in this one.
#   sky, grass, haze  colours: overhead and at the horizon; from deep shade to bare earth; of the distance
#   shadow            its bearing, and its length for each metre of height
#   skyline           a picture that is repeated round the horizon
#   rows              metres `out` from the lines, `apart` and of `height`; perhaps `sides`, and `neat: true`
#   ornaments         metres `out` from a `side`, `along` it to the right, and of `height`
# Pictures are SVG files in data/art/scenery/, which stand on their origin and are 100 units high.
sky: ["#9CCFCB", "#F8EBBC"]
grass: ["#163A22", "#316F37", "#58A148", "#93C463", "#CDCB88"]
haze: "#B9D39C"
shadow: {towards: -35, length: 0.75}
skyline: skyline-woods
rows:
  - {pictures: [bush, bush, dark-bush, lilac, roses], out: 1.75, apart: 1.0, height: 0.72}
  - {pictures: [flowers], out: 0.95, apart: 2.3, height: 0.3}
  - {pictures: [birch, birch, lime-tree, spruce, apple-tree], out: 10, apart: 4.5, height: 3.6}
ornaments:
  - {picture: dacha, side: east, out: 7.5, along: 0.8, height: 3.1}
  - {picture: birch, side: east, out: 3.4, along: -3.2, height: 4.2}
  - {picture: birch, side: east, out: 4.4, along: -4.1, height: 3.8}
  - {picture: apple-tree, side: east, out: 4, along: 4.8, height: 2.5}
  - {picture: tea-table, side: west, out: 1.3, along: 1.7, height: 0.62}
  - {picture: cottage, side: west, out: 7.5, along: -2, height: 2.4}
  - {picture: lime-tree, side: west, out: 3.8, along: 3.4, height: 3.6}
  - {picture: birch, side: west, out: 3.4, along: -5, height: 4}
  - {picture: apple-tree, side: north, out: 3.6, along: -2, height: 2.4}
  - {picture: birch, side: north, out: 3.4, along: 2.6, height: 4}
  - {picture: apple-tree, side: south, out: 3.8, along: 1, height: 2.4}
