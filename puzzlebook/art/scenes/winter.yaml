# The winter scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#a3d2f5"
  floor: "#ffffff"
  lines: "#4f9fdc"
  path: "#ffffff"
  accent: "#e5484d"

middle: ground
material: blocks

backdrop:  # from the back to the front
  - {edge: mountains, color: "#f2f9ff", at: horizon, height: 66%}
  - {edge: firs, color: "#8fbfdc", at: horizon, height: 34%}
  - {edge: hills, color: "#d4e9fa", at: horizon, height: 14%}
  - {edge: hills, color: "#c6e1f7", at: 50%, height: 30%}
  - {edge: hills, color: "#b7d8f3", at: foot, height: 20%}

border:  # those of 100% or more stand at the back
  - {picture: snowy-pine, size: 145%}
  - {picture: blue-spruce, size: 135%}
  - {picture: frosty-tree, size: 120%}
  - {picture: holly, size: 72%}
  - {picture: snowy-bush, size: 72%}
  - {picture: snowy-rocks, size: 66%}
  - {picture: snowdrift, size: 88%}

props:  # the earlier ones get the best places
  - {picture: cabin, where: horizon, size: 74%, most: 1}
  - {picture: sun, where: sky, size: 50%, most: 1}
  - {picture: cloud, where: sky, size: 68%, most: 2}
  - {picture: long-cloud, where: sky, size: 74%, most: 1}
  - {picture: birds, where: sky, size: 38%, most: 1}
  - {picture: lantern, where: middle, size: 84%, most: 1}
  - {picture: robin, where: middle, size: 34%, most: 1}
  - {picture: snowballs, where: middle, size: 38%, most: 1}

specks:
  - {shape: dots, color: "#ffffff", where: sky}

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
  - hero: {picture: puppy, size: 80%}
    goal: {picture: mitten, size: 86%}
    caption:
      en: Help the puppy find the mitten.
      de: Hilf dem Hund, den Handschuh zu finden.
      es: Ayuda al perrito a encontrar la manopla.
      fr: Aide le chiot à trouver la moufle.
      it: Aiuta il cagnolino a trovare il guanto.
      lt: Padėk šuniukui rasti pirštinę.
      nl: Help de puppy de want te vinden.
      pl: Pomóż pieskowi znaleźć rękawiczkę.
      pt: Ajude o cachorrinho a encontrar a luva.
      sr: Помози куци да пронађе рукавицу.
      uk: Допоможи цуценяті знайти рукавичку.

picture_heroes:  # for picture mazes only
  - hero: {picture: flying-robin, flies: true}
    goal: {picture: snowy-birdhouse, size: 125%}
    caption:
      en: Fly the bird to the birdhouse.
      de: Bring den Vogel zum Vogelhaus.
      es: Lleva al pájaro hasta su casita.
      fr: Conduis l’oiseau jusqu’au nichoir.
      it: Porta l’uccellino alla sua casetta.
      lt: Nuvesk paukštelį į inkilą.
      nl: Breng de vogel naar het vogelhuisje.
      pl: Zaprowadź ptaszka do budki.
      pt: Leve o passarinho até a casinha.
      sr: Одведи птичицу до кућице.
      uk: Проведи пташку до шпаківні.
  - hero: {picture: flying-robin, flies: true}
    goal: {picture: berries, size: 100%}
    caption:
      en: Help the robin find the berries.
      de: Hilf dem Rotkehlchen, die Beeren zu finden.
      es: Ayuda al petirrojo a encontrar las bayas.
      fr: Aide le rouge-gorge à trouver les baies.
      it: Aiuta il pettirosso a trovare le bacche.
      lt: Padėk liepsnelei rasti uogas.
      nl: Help het roodborstje de bessen te vinden.
      pl: Pomóż rudzikowi znaleźć jagody.
      pt: Ajude o passarinho a achar as frutinhas.
      sr: Помози црвендаћу да пронађе бобице.
      uk: Допоможи вільшанці знайти ягоди.
