# The christmas scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#2f4f96"
  floor: "#ffffff"
  lines: "#2f9e62"
  path: "#ffffff"
  accent: "#e02f3c"

middle: ground

backdrop:  # from the back to the front
  - {edge: hills, color: "#4a6db5", at: horizon, height: 56%}
  - {edge: firs, color: "#23407d", at: horizon, height: 40%}
  - {edge: hills, color: "#edf4fd", at: horizon, height: 14%}
  - {edge: hills, color: "#dfebfa", at: 50%, height: 30%}
  - {edge: hills, color: "#cfe0f6", at: foot, height: 20%}

props:  # the earlier ones get the best places
  - {picture: 🌙, where: sky, size: 46%, most: 1}
  - {picture: ⭐, where: sky, size: 18%, most: 5}
  - {picture: 🎄, where: horizon, size: 88%, most: 1}
  - {picture: snowy-pine, where: horizon, size: 78%, most: 3}
  - {picture: cabin, where: horizon, size: 58%, most: 1}
  - {picture: 🎄, where: middle, size: 76%, most: 2}
  - {picture: ⛄, where: middle, size: 56%, most: 1}
  - {picture: lamp, where: middle, size: 66%, most: 1}
  - {picture: 🎁, where: middle, size: 40%, most: 1}
  - {picture: 🧸, where: foot, size: 40%, most: 1}
  - {picture: 🎁, where: foot, size: 38%, most: 2}

specks:
  - {shape: dots, color: "#ffffff", where: sky}
  - {shape: sparkles, color: "#b5cdf0", where: middle}
  - {shape: dots, color: "#ffffff", where: foot}

heroes:
  - hero: santa
    goal: {picture: cabin, size: 115%}
    without: [🏠]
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
  - hero: 🦌
    goal: 🛷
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
  - hero: gingerbread
    goal: {picture: 🎄, size: 120%}
    without: [snowy-pine, 🌲]
    caption:
      en: Run the gingerbread man to the tree.
      de: Bring den Lebkuchenmann zum Baum.
      es: Lleva al muñeco de jengibre hasta el árbol.
      fr: Mène le bonhomme de pain d’épice au sapin.
      it: Porta l’omino di pan di zenzero all’albero.
      lt: Nuvesk meduolinį žmogeliuką prie eglutės.
      nl: Breng het koekmannetje naar de kerstboom.
      pl: Zaprowadź piernikowego ludzika do choinki.
      pt: Leve o boneco de gengibre até a árvore.
      sr: Одведи медењака до јелке.
      uk: Проведи пряникового чоловічка до ялинки.
  - hero: 🐧
    goal: {picture: 🎁, size: 90%}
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
