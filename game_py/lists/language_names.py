"""What languages are called, in themselves and in the major languages. The names are Unicode CLDR's."""

# A tag, and then its names in lower case.
LANGUAGE_NAMES = """
en: english, inglés, anglais, englisch, inglese, inglês, engels, angielski, английский, англійська, ingilizce,
 الإنجليزية, 英语, 英文, 英語, 영어, engelska, angličtina, engelsk, englanti, angol, engleză, αγγλικά, אנגלית, अंग्रेज़ी,
 inggris, tiếng anh, อังกฤษ, ingles
es: spanish, español, espagnol, spanisch, spagnolo, espanhol, spaans, hiszpański, испанский, іспанська, ispanyolca,
 الإسبانية, 西班牙语, 西班牙文, スペイン語, 스페인어, spanska, španělština, castellano, espanol
fr: french, français, francés, französisch, francese, francês, frans, francuski, французский, французька, fransızca,
 الفرنسية, 法语, 法文, フランス語, 프랑스어, franska, francouzština, francais
de: german, deutsch, alemán, allemand, tedesco, alemão, duits, niemiecki, немецкий, німецька, almanca, الألمانية,
 德语, 德文, ドイツ語, 독일어, tyska, němčina
it: italian, italiano, italien, italienisch, italiaans, włoski, итальянский, італійська, italyanca, الإيطالية,
 意大利语, 義大利文, イタリア語, 이탈리아어, italienska, italština
pt: portuguese, português, portugués, portugais, portugiesisch, portoghese, portugees, portugalski, португальский,
 португальська, portekizce, البرتغالية, 葡萄牙语, 葡萄牙文, ポルトガル語, 포르투갈어, portugisiska, portugalština
nl: dutch, nederlands, neerlandés, néerlandais, niederländisch, olandese, holandês, niderlandzki, нидерландский,
 нідерландська, felemenkçe, الهولندية, 荷兰语, 荷蘭文, オランダ語, 네덜란드어, nederländska, nizozemština
pl: polish, polski, polaco, polonais, polnisch, polacco, polonês, pools, польский, польська, lehçe, البولندية,
 波兰语, 波蘭文, ポーランド語, 폴란드어, polska, polština
ru: russian, русский, ruso, russe, russisch, russo, rosyjski, російська, rusça, الروسية, 俄语, 俄文, ロシア語,
 러시아어, ryska, ruština, русский язык
uk: ukrainian, українська, ucraniano, ukrainien, ukrainisch, ucraino, oekraïens, ukraiński, украинский, ukraynaca,
 الأوكرانية, 乌克兰语, 烏克蘭文, ウクライナ語, 우크라이나어, ukrainska, ukrajinština
tr: turkish, türkçe, turco, turc, türkisch, turks, turecki, турецкий, турецька, التركية, 土耳其语, 土耳其文,
 トルコ語, 튀르키예어, turkiska, turečtina
ar: arabic, العربية, árabe, arabe, arabisch, arabo, arabski, арабский, арабська, arapça, 阿拉伯语, 阿拉伯文,
 アラビア語, 아랍어, arabiska, arabština
zh: chinese, 中文, chino, chinois, chinesisch, cinese, chinês, chinees, chiński, китайский, китайська, çince,
 الصينية, 中国語, 중국어, kinesiska, čínština, mandarin, 汉语, 漢語
ja: japanese, 日本語, japonés, japonais, japanisch, giapponese, japonês, japans, japoński, японский, японська,
 japonca, اليابانية, 日语, 日文, 일본어, japanska, japonština
ko: korean, 한국어, coreano, coréen, koreanisch, koreaans, koreański, корейский, корейська, korece, الكورية, 韩语,
 韓文, 韓国語, koreanska, korejština
sv: swedish, svenska, sueco, suédois, schwedisch
cs: czech, čeština, checo, tchèque, tschechisch
el: greek, ελληνικά, griego, grec, griechisch
he: hebrew, עברית, hebreo, hébreu, hebräisch
hi: hindi, हिन्दी
la: latin, latina, latín, latein, latino, latim, latijn, łaciński, латинский, латинська, latince, اللاتينية, 拉丁语,
 拉丁文, ラテン語, 라틴어
af: afrikaans, afrikáans
bn: bangla, বাংলা, bengalí, bengali, bengalisch
bg: bulgarian, български, búlgaro, bulgare, bulgarisch
yue: cantonese, 粵語, cantonés, cantonais, kantonesisch
ca: catalan, català, catalán, katalanisch
hr: croatian, hrvatski, croata, croate, kroatisch
da: danish, dansk, danés, danois, dänisch
et: estonian, eesti, estonio, estonien, estnisch
fa: persian, فارسی, persa, persan, persisch, farsi
fi: finnish, suomi, finés, finnois, finnisch
gd: scottish gaelic, gàidhlig, gaélico escocés, gaélique écossais, gaelic
hu: hungarian, magyar, húngaro, hongrois, ungarisch
is: icelandic, íslenska, islandés, islandais, isländisch
id: indonesian, indonesia, indonesio, indonésien, indonesisch, bahasa indonesia
ga: irish, gaeilge, irlandés, irlandais, irisch
lv: latvian, latviešu, letón, letton, lettisch
lt: lithuanian, lietuvių, lituano, lituanien, litauisch
ms: malay, melayu, malayo, malais, malaiisch
mi: māori, maorí, maori
no: norwegian, norsk, noruego, norvégien, norwegisch
pa: punjabi, ਪੰਜਾਬੀ, punyabí, pendjabi
ro: romanian, română, rumano, roumain, rumänisch
sr: serbian, српски, serbio, serbe, serbisch
sk: slovak, slovenčina, eslovaco, slovaque, slowakisch
sl: slovenian, slovenščina, esloveno, slovène, slowenisch
sw: swahili, kiswahili, suajili, suaheli
tl: tagalog, tagalo, filipino
ta: tamil, தமிழ், tamoul
th: thai, ไทย, tailandés, thaï, thailändisch
ur: urdu, اردو, ourdou
vi: vietnamese, tiếng việt, vietnamita, vietnamien, vietnamesisch
cy: welsh, cymraeg, galés, gallois, walisisch
eu: basque, euskara, euskera, baskisch
eo: esperanto, espéranto
"""
