# The christmas scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#4a6fba"
  floor: "#ffffff"
  lines: "#dc5a5a"
  path: "#ffffff"
  accent: "#d62839"

middle: ground
material: blocks

backdrop:  # from the back to the front
  - {edge: hills, color: "#7a9cd8", at: horizon, height: 90%}
  - {edge: firs, color: "#a3bfe9", at: horizon, height: 40%}
  - {edge: hills, color: "#d9e6f9", at: horizon, height: 14%}
  - {edge: hills, color: "#cbdcf5", at: 50%, height: 30%}
  - {edge: hills, color: "#bcd2f1", at: foot, height: 20%}

border:  # those of 100% or more stand at the back
  - {picture: snowy-pine, size: 145%}
  - {picture: blue-spruce, size: 135%}
  - {picture: frosty-tree, size: 125%}
  - {picture: snowy-rocks, size: 66%}
  - {picture: holly, size: 72%}
  - {picture: snowy-bush, size: 70%}
  - {picture: snowdrift, size: 88%}

props:  # the earlier ones get the best places
  - {picture: moon, where: sky, size: 46%, most: 1}
  - {picture: cabin, where: horizon, size: 74%, most: 1}
  - {picture: star, where: sky, size: 20%, most: 3}
  - {picture: christmas-tree, where: middle, size: 84%, most: 1}
  - {picture: lantern, where: middle, size: 84%, most: 1}
  - {picture: gifts, where: middle, size: 46%, most: 1}
  - {picture: robin, where: middle, size: 34%, most: 1}
  - {picture: snowballs, where: middle, size: 38%, most: 1}

specks:
  - {shape: dots, color: "#ffffff", where: sky}

heroes:
  - hero: {picture: santa, size: 105%}
    goal: {picture: cabin, size: 180%}
    caption:
      en: Help Santa find the chimney.
      de: Hilf dem Weihnachtsmann, den Kamin zu finden.
      es: Ayuda a Papá Noel a llegar a la chimenea.
      fr: Aide le père Noël à trouver la cheminée.
      it: Aiuta Babbo Natale a trovare il camino.
      lt: Padėk Kalėdų Seneliui rasti kaminą.
      nl: Help de Kerstman de schoorsteen te vinden.
      pl: Pomóż Mikołajowi znaleźć komin.
      pt: Ajude o Papai Noel a achar a chaminé.
      sr: Помози Деда Мразу да пронађе димњак.
      uk: Допоможи Санті знайти димар.
  - hero: {picture: reindeer, size: 110%}
    goal: {picture: sleigh, size: 120%}
    caption:
      en: Lead the reindeer to the sleigh.
      de: Führe das Rentier zum Schlitten.
      es: Lleva al reno hasta el trineo.
      fr: Conduis le renne jusqu’au traîneau.
      it: Porta la renna fino alla slitta.
      lt: Nuvesk elnią prie rogių.
      nl: Breng het rendier naar de slee.
      pl: Zaprowadź renifera do sań.
      pt: Leve a rena até o trenó.
      sr: Одведи ирваса до санки.
      uk: Проведи оленя до саней.
  - hero: {picture: gingerbread, size: 82%}
    goal: {picture: christmas-tree, size: 190%}
    caption:
      en: Take the gingerbread man to the Christmas tree.
      de: Bring den Lebkuchenmann zum Christbaum.
      es: Lleva al muñeco de jengibre al árbol de Navidad.
      fr: Mène le bonhomme de pain d’épice au sapin.
      it: Porta l’omino di pan di zenzero all’albero di Natale.
      lt: Nuvesk meduolinį žmogeliuką prie eglutės.
      nl: Breng het koekmannetje naar de kerstboom.
      pl: Zaprowadź piernikowego ludzika do choinki.
      pt: Leve o boneco de gengibre até a árvore de Natal.
      sr: Одведи медењака до јелке.
      uk: Проведи пряникового чоловічка до ялинки.
  - hero: {picture: penguin, size: 84%}
    goal: {picture: present, size: 85%}
    caption:
      en: Help the penguin find its present.
      de: Hilf dem Pinguin, sein Geschenk zu finden.
      es: Ayuda al pingüino a encontrar su regalo.
      fr: Aide le manchot à trouver son cadeau.
      it: Aiuta il pinguino a trovare il suo regalo.
      lt: Padėk pingvinui rasti dovaną.
      nl: Help de pinguïn zijn cadeau te vinden.
      pl: Pomóż pingwinowi znaleźć prezent.
      pt: Ajude o pinguim a encontrar o presente.
      sr: Помози пингвину да пронађе поклон.
      uk: Допоможи пінгвінові знайти подарунок.

picture_heroes:  # for picture mazes only
  - hero: {picture: flying-robin, flies: true}
    goal: {picture: present, size: 90%}
    caption:
      en: Help the robin find its present.
      de: Hilf dem Rotkehlchen, sein Geschenk zu finden.
      es: Ayuda al petirrojo a encontrar su regalo.
      fr: Aide le rouge-gorge à trouver son cadeau.
      it: Aiuta il pettirosso a trovare il suo regalo.
      lt: Padėk liepsnelei rasti dovaną.
      nl: Help het roodborstje zijn cadeau te vinden.
      pl: Pomóż rudzikowi znaleźć prezent.
      pt: Ajude o passarinho a achar o presente.
      sr: Помози црвендаћу да пронађе поклон.
      uk: Допоможи вільшанці знайти подарунок.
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
