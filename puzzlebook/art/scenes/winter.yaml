# The winter scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#b5dcf7"
  floor: "#fffaec"
  lines: "#4f9fdc"
  path: "#fff5dc"
  accent: "#e5484d"

middle: ground

backdrop:  # from the back to the front
  - {edge: mountains, color: "#e8f4fd", at: horizon, height: 66%}
  - {edge: firs, color: "#8fbfdc", at: horizon, height: 34%}
  - {edge: hills, color: "#e9f5fe", at: horizon, height: 14%}
  - {edge: hills, color: "#dceefb", at: 50%, height: 30%}
  - {edge: hills, color: "#cde5f8", at: foot, height: 20%}

border:  # those of 100% or more stand at the back
  - {picture: snowy-pine, size: 145%}
  - {picture: blue-spruce, size: 135%}
  - {picture: frosty-tree, size: 120%}
  - {picture: young-firs, size: 84%}
  - {picture: snowy-bush, size: 72%}
  - {picture: snowy-rocks, size: 66%}
  - {picture: snowdrift, size: 88%}

props:  # the earlier ones get the best places
  - {picture: cabin, where: horizon, size: 70%, most: 1}
  - {picture: sun, where: sky, size: 50%, most: 1}
  - {picture: cloud, where: sky, size: 68%, most: 2}
  - {picture: long-cloud, where: sky, size: 74%, most: 1}
  - {picture: birds, where: sky, size: 38%, most: 1}
  - {picture: signpost, where: middle, size: 52%, most: 1}
  - {picture: robin, where: middle, size: 34%, most: 1}
  - {picture: snowballs, where: middle, size: 38%, most: 1}

specks:
  - {shape: dots, color: "#ffffff", where: sky}
  - {shape: dots, color: "#b3d6f2", where: middle}
  - {shape: dots, color: "#ffffff", where: foot}

heroes:
  - hero: {picture: penguin, size: 95%}
    goal: {picture: igloo, size: 155%}
    caption:
      en: Help the penguin find the igloo.
      de: Hilf dem Pinguin, das Iglu zu finden.
      es: Ayuda al pingüino a encontrar el iglú.
      fr: Aide le manchot à trouver l’igloo.
      it: Aiuta il pinguino a trovare l’igloo.
      lt: Padėk pingvinui rasti iglu.
      nl: Help de pinguïn de iglo te vinden.
      pl: Pomóż pingwinowi znaleźć igloo.
      pt: Ajude o pinguim a encontrar o iglu.
      sr: Помози пингвину да пронађе игло.
      uk: Допоможи пінгвінові знайти іглу.
  - hero: {picture: snowman, size: 105%}
    goal: sled
    caption:
      en: Help the snowman find the sled.
      de: Hilf dem Schneemann, den Schlitten zu finden.
      es: Ayuda al muñeco de nieve a llegar al trineo.
      fr: Aide le bonhomme de neige à trouver la luge.
      it: Aiuta il pupazzo di neve a trovare la slitta.
      lt: Padėk sniego seniui rasti roges.
      nl: Help de sneeuwpop de slee te vinden.
      pl: Pomóż bałwankowi znaleźć sanki.
      pt: Ajude o boneco de neve a achar o trenó.
      sr: Помози Снешку да пронађе санке.
      uk: Допоможи сніговикові знайти санчата.
  - hero: {picture: deer, size: 110%}
    goal: {picture: cabin, size: 170%}
    caption:
      en: Lead the deer to the cabin.
      de: Führe den Hirsch zur Hütte.
      es: Lleva al ciervo hasta la cabaña.
      fr: Conduis le cerf jusqu’au chalet.
      it: Porta il cervo fino alla baita.
      lt: Nuvesk elnią prie trobelės.
      nl: Breng het hert naar de blokhut.
      pl: Zaprowadź jelenia do chatki.
      pt: Leve o cervo até a cabana.
      sr: Одведи јелена до колибе.
      uk: Проведи оленя до хатинки.
  - hero: seal
    goal: {picture: ball, size: 70%}
    without: [snowballs]
    caption:
      en: Help the seal find its ball.
      de: Hilf der Robbe, ihren Ball zu finden.
      es: Ayuda a la foca a encontrar su pelota.
      fr: Aide le phoque à trouver son ballon.
      it: Aiuta la foca a trovare la sua palla.
      lt: Padėk ruoniui rasti kamuolį.
      nl: Help de zeehond zijn bal te vinden.
      pl: Pomóż foce znaleźć piłkę.
      pt: Ajude a foca a encontrar a bola.
      sr: Помози фоки да пронађе лопту.
      uk: Допоможи тюленеві знайти м’яч.
