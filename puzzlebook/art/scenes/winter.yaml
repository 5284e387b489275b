# The winter scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#b5dcf7"
  floor: "#ffffff"
  lines: "#4f9fdc"
  path: "#ffffff"
  accent: "#e5484d"

middle: ground

backdrop:  # from the back to the front
  - {edge: mountains, color: "#e8f4fd", at: horizon, height: 66%}
  - {edge: firs, color: "#8fbfdc", at: horizon, height: 34%}
  - {edge: hills, color: "#e9f5fe", at: horizon, height: 14%}
  - {edge: hills, color: "#dceefb", at: 50%, height: 30%}
  - {edge: hills, color: "#cde5f8", at: foot, height: 20%}

props:  # the earlier ones get the best places
  - {picture: snowy-pine, where: horizon, size: 90%, most: 4}
  - {picture: cabin, where: horizon, size: 56%, most: 1}
  - {picture: cloud, where: sky, size: 68%, most: 3}
  - {picture: snowy-pine, where: middle, size: 76%, most: 4}
  - {picture: ⛄, where: middle, size: 52%, most: 1}
  - {picture: signpost, where: middle, size: 48%, most: 1}
  - {picture: rock, where: middle, size: 40%, most: 1}
  - {picture: bunny, where: middle, size: 32%, most: 1}
  - {picture: 🐧, where: foot, size: 42%, most: 2}
  - {picture: 🪵, where: foot, size: 34%, most: 1}

specks:
  - {shape: dots, color: "#ffffff", where: sky}
  - {shape: dots, color: "#b3d6f2", where: middle}
  - {shape: dots, color: "#ffffff", where: foot}

heroes:
  - hero: 🐧
    goal: {picture: igloo, size: 135%}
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
  - hero: ⛄
    goal: 🛷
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
  - hero: 🦌
    goal: {picture: snowy-pine, size: 120%}
    without: [🌲]
    caption:
      en: Lead the deer to the fir tree.
      de: Führe den Hirsch zur Tanne.
      es: Lleva al ciervo hasta el abeto.
      fr: Conduis le cerf jusqu’au sapin.
      it: Porta il cervo fino all’abete.
      lt: Nuvesk elnią prie eglės.
      nl: Breng het hert naar de spar.
      pl: Zaprowadź jelenia do świerka.
      pt: Leve o cervo até o pinheiro.
      sr: Одведи јелена до јелке.
      uk: Проведи оленя до ялини.
  - hero: seal
    goal: {picture: ice-hole, size: 150%, flat: true}
    caption:
      en: Help the seal slide to the water.
      de: Hilf der Robbe, zum Wasser zu rutschen.
      es: Ayuda a la foca a llegar al agua.
      fr: Aide le phoque à glisser jusqu’à l’eau.
      it: Aiuta la foca a scivolare fino all’acqua.
      lt: Padėk ruoniui nučiuožti iki vandens.
      nl: Help de zeehond naar het water.
      pl: Pomóż foce dotrzeć do wody.
      pt: Ajude a foca a deslizar até a água.
      sr: Помози фоки да стигне до воде.
      uk: Допоможи тюленеві дістатися води.
