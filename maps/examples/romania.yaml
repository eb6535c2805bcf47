format: 1
name: Romania
author: Mapkit
notes: Made by "mapkit new --country Romania", and given five invented rules.
sources: ["Outlines from Natural Earth. Places from GeoNames (geonames.org, CC BY 4.0)."]

fuel:
  garbage: {name: biogas, color: "#3fa75a", shape: leaf}
  gas:
    track: {2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 3}
    start: 12
    resupply: [2, 2, 3]

deck:
  based_on: base
  labels: {hydro: [13, 18, 27, 37]}
  plants:
    - {number: 9, fuel: gas, burns: 1, powers: 1}
    - {number: 16, fuel: gas, burns: 2, powers: 3}
    - {number: 25, fuel: gas, burns: 2, powers: 5}
    - {number: 35, fuel: gas, burns: 1, powers: 5}

groups:
  Danube:
    icon: wave
    cities: [Drobeta-Turnu Severin, Calafat, Giurgiu, Călărași, Galați, Tulcea]

rules:
  - own-rule:
      title: River power
      where: {groups: [Danube]}
      if: {owns: [hydro]}
      then: {change: city-price, less: 5}
  - own-rule:
      title: Late region
      when: step-2
      where: {regions: [North-East]}
      then: {open: cities}
  - own-rule:
      title: Over the mountains
      when: linking
      who: first-to-do-it
      where: {cities: [Sibiu, Bucharest]}
      then: {gain: 20}

regions:
  North-West: {color: "#7fb069"}
  North-East: {color: "#e6c455"}
  West: {color: "#d9776a"}
  South-West: {color: "#6d9fd1"}
  South: {color: "#a888c4"}
  East: {color: "#b98d62"}

cities:
  Cluj-Napoca: {region: North-West, at: [312, 193]}
  Târgu Mureș: {region: North-West, at: [392, 211]}
  Satu Mare: {region: North-West, at: [247, 69]}
  Baia Mare: {region: North-West, at: [311, 75]}
  Bistrița: {region: North-West, at: [385, 141]}
  Zalău: {region: North-West, at: [255, 134]}
  Borșa: {region: North-West, at: [394, 86]}
  Iași: {region: North-East, at: [645, 153]}
  Bacău: {region: North-East, at: [592, 219]}
  Piatra Neamț: {region: North-East, at: [538, 171]}
  Botoșani: {region: North-East, at: [568, 84]}
  Huși: {region: North-East, at: [681, 203]}
  Rădăuți: {region: North-East, at: [498, 77]}
  Vatra Dornei: {region: North-East, at: [457, 123]}
  Timișoara: {region: West, at: [96, 318]}
  Oradea: {region: West, at: [161, 156]}
  Arad: {region: West, at: [112, 254]}
  Reșița: {region: West, at: [146, 374]}
  Hunedoara: {region: West, at: [238, 320]}
  Alba Iulia: {region: West, at: [293, 281]}
  Mediaș: {region: West, at: [360, 273]}
  Craiova: {region: South-West, at: [302, 497]}
  Sibiu: {region: South-West, at: [344, 331]}
  Râmnicu Vâlcea: {region: South-West, at: [357, 399]}
  Drobeta-Turnu Severin: {region: South-West, at: [241, 463]}
  Târgu Jiu: {region: South-West, at: [281, 402]}
  Slatina: {region: South-West, at: [364, 487]}
  Calafat: {region: South-West, at: [236, 548]}
  Bucharest: {region: South, at: [532, 484]}
  Brașov: {region: South, at: [476, 332]}
  Ploiești: {region: South, at: [509, 408]}
  Pitești: {region: South, at: [422, 431]}
  Giurgiu: {region: South, at: [484, 535]}
  Odorheiu Secuiesc: {region: South, at: [454, 254]}
  Roșiorii de Vede: {region: South, at: [422, 508]}
  Constanța: {region: East, at: [731, 473]}
  Galați: {region: East, at: [682, 363]}
  Buzău: {region: East, at: [583, 391]}
  Bârlad: {region: East, at: [658, 257]}
  Focșani: {region: East, at: [616, 324]}
  Tulcea: {region: East, at: [736, 404]}
  Călărași: {region: East, at: [652, 510]}

connections:
  - [Cluj-Napoca, Târgu Mureș, 9]
  - [Cluj-Napoca, Baia Mare, 15]
  - [Cluj-Napoca, Bistrița, 10]
  - [Cluj-Napoca, Zalău, 8]
  - [Cluj-Napoca, Alba Iulia, 10]
  - [Cluj-Napoca, Mediaș, 12]
  - [Târgu Mureș, Bistrița, 7]
  - [Târgu Mureș, Vatra Dornei, 15]
  - [Târgu Mureș, Mediaș, 5]
  - [Târgu Mureș, Odorheiu Secuiesc, 7]
  - [Satu Mare, Baia Mare, 6]
  - [Satu Mare, Zalău, 7]
  - [Baia Mare, Bistrița, 12]
  - [Baia Mare, Zalău, 8]
  - [Baia Mare, Borșa, 10]
  - [Bistrița, Borșa, 6]
  - [Bistrița, Vatra Dornei, 8]
  - [Zalău, Oradea, 12]
  - [Borșa, Rădăuți, 13]
  - [Borșa, Vatra Dornei, 7]
  - [Iași, Bacău, 10]
  - [Iași, Piatra Neamț, 14]
  - [Iași, Botoșani, 13]
  - [Iași, Huși, 7]
  - [Bacău, Piatra Neamț, 7]
  - [Bacău, Huși, 11]
  - [Bacău, Bârlad, 8]
  - [Bacău, Focșani, 14]
  - [Piatra Neamț, Botoșani, 12]
  - [Piatra Neamț, Rădăuți, 15]
  - [Piatra Neamț, Vatra Dornei, 12]
  - [Piatra Neamț, Odorheiu Secuiesc, 16]
  - [Botoșani, Rădăuți, 6]
  - [Huși, Bârlad, 6]
  - [Rădăuți, Vatra Dornei, 7]
  - [Timișoara, Arad, 5]
  - [Timișoara, Reșița, 8]
  - [Oradea, Arad, 15]
  - [Reșița, Hunedoara, 13]
  - [Reșița, Drobeta-Turnu Severin, 16]
  - [Hunedoara, Alba Iulia, 7]
  - [Hunedoara, Sibiu, 13]
  - [Hunedoara, Târgu Jiu, 11]
  - [Alba Iulia, Mediaș, 7]
  - [Alba Iulia, Sibiu, 6]
  - [Mediaș, Sibiu, 5]
  - [Mediaș, Odorheiu Secuiesc, 10]
  - [Craiova, Râmnicu Vâlcea, 14]
  - [Craiova, Drobeta-Turnu Severin, 10]
  - [Craiova, Târgu Jiu, 12]
  - [Craiova, Slatina, 5]
  - [Craiova, Calafat, 10]
  - [Sibiu, Râmnicu Vâlcea, 8]
  - [Sibiu, Târgu Jiu, 14]
  - [Sibiu, Brașov, 19]
  - [Râmnicu Vâlcea, Târgu Jiu, 10]
  - [Râmnicu Vâlcea, Slatina, 10]
  - [Râmnicu Vâlcea, Pitești, 6]
  - [Drobeta-Turnu Severin, Târgu Jiu, 8]
  - [Drobeta-Turnu Severin, Calafat, 9]
  - [Slatina, Pitești, 7]
  - [Slatina, Roșiorii de Vede, 6]
  - [Bucharest, Ploiești, 7]
  - [Bucharest, Pitești, 17]
  - [Bucharest, Giurgiu, 7]
  - [Bucharest, Buzău, 14]
  - [Bucharest, Călărași, 16]
  - [Brașov, Ploiești, 10]
  - [Brașov, Pitești, 16]
  - [Brașov, Odorheiu Secuiesc, 9]
  - [Ploiești, Pitești, 12]
  - [Ploiești, Buzău, 8]
  - [Pitești, Roșiorii de Vede, 9]
  - [Giurgiu, Roșiorii de Vede, 9]
  - [Constanța, Tulcea, 11]
  - [Constanța, Călărași, 13]
  - [Galați, Buzău, 14]
  - [Galați, Bârlad, 14]
  - [Galați, Focșani, 9]
  - [Galați, Tulcea, 7]
  - [Buzău, Focșani, 8]
  - [Buzău, Călărași, 19]
  - [Bârlad, Focșani, 8]

size: [841, 594]

outline:
  - "29 277, 34 283, 43 291, 46 297, 51 310, 52 311, 55 309, 57 310, 53 328, 54 338, 51 342, 51 344, 70 367, 76 371, 80 371, 87 378, 102 385, 108 391, 109 395, 104 400, 102 405, 96 409, 99 413, 109 419, 111 423, 108 424, 97 427, 95 430, 98 434, 112 439, 117 443, 120 448, 124 450, 138 450, 146 453, 151 458, 158 470, 162 474, 165 473, 167 471, 179 454, 190 447, 194 448, 205 458, 216 463, 217 467, 216 470, 212 471, 203 468, 198 475, 193 476, 193 479, 197 493, 207 501, 209 505, 210 508, 206 516, 207 524, 210 529, 216 533, 211 543, 209 555, 210 560, 215 568, 225 574, 241 574, 255 571, 261 567, 268 556, 276 556, 293 561, 307 561, 318 565, 344 569, 357 569, 372 564, 381 563, 400 566, 421 565, 434 566, 447 568, 462 572, 475 569, 486 565, 493 563, 506 550, 527 533, 548 528, 579 522, 593 517, 602 515, 622 521, 628 528, 637 534, 643 535, 658 533, 664 539, 670 541, 682 539, 685 540, 691 552, 695 555, 710 563, 725 566, 741 566, 743 564, 746 559, 751 534, 748 512, 750 509, 746 498, 746 491, 748 488, 751 486, 754 479, 761 468, 764 460, 762 459, 757 465, 755 465, 753 459, 755 455, 761 449, 760 448, 755 448, 755 442, 759 437, 765 433, 765 427, 759 419, 759 413, 767 405, 772 406, 776 409, 775 411, 772 414, 773 424, 775 425, 779 424, 781 428, 778 432, 771 436, 770 439, 772 442, 780 433, 783 432, 812 424, 814 422, 816 420, 817 390, 818 385, 814 379, 816 375, 815 368, 813 362, 811 359, 800 355, 791 353, 783 356, 767 367, 762 373, 754 369, 751 369, 749 374, 750 378, 745 380, 740 380, 727 376, 714 370, 710 359, 702 352, 698 342, 693 338, 693 336, 698 333, 700 329, 699 319, 696 307, 697 300, 695 285, 698 263, 697 257, 702 248, 708 228, 706 221, 707 207, 693 167, 687 157, 684 154, 679 153, 667 141, 662 129, 653 123, 649 118, 645 110, 644 106, 637 101, 632 93, 623 85, 620 81, 619 74, 616 69, 616 67, 610 58, 609 51, 604 48, 604 45, 600 41, 600 38, 595 35, 595 32, 592 29, 589 29, 582 23, 574 21, 552 23, 542 25, 540 27, 537 38, 532 44, 527 47, 449 49, 433 66, 421 69, 417 68, 410 59, 400 52, 394 43, 388 40, 376 39, 368 43, 360 44, 343 40, 327 41, 321 37, 314 35, 300 34, 295 37, 291 37, 283 34, 270 24, 264 24, 257 34, 253 36, 246 35, 244 39, 232 49, 229 55, 221 60, 214 62, 203 59, 198 64, 188 67, 184 70, 177 83, 170 87, 164 92, 163 109, 153 117, 146 138, 133 153, 134 158, 134 161, 129 167, 127 174, 122 179, 120 185, 121 193, 113 201, 105 206, 101 219, 102 227, 95 233, 91 243, 83 249, 68 245, 65 245, 61 248, 60 253, 56 258, 52 260, 40 256, 35 257, 26 258, 23 261"
