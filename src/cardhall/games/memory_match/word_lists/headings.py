"""Recognises the headings of columns, and the titles of sections."""

import re
import unicodedata
from collections.abc import Sequence

_MOST_CHARACTERS = 40

# A heading may join up to four of these, as "English meaning" and 中文单词 do.
_SIDES = """
    front back side face card word words term terms vocab vocabulary phrase expression question
    answer meaning meanings definition translation gloss prompt source target foreign native
    headword lemma kanji kana hiragana katakana romaji furigana reading hanzi pinyin zhuyin hangul
    character characters simplified traditional pronunciation phonetic transcription hanja
    explanation
    english chinese mandarin cantonese japanese korean vietnamese thai french german spanish italian
    portuguese dutch swedish polish czech russian ukrainian greek turkish arabic hebrew hindi latin
    indonesian
    正面 反面 背面 单词 單詞 单字 單字 词语 詞語 词汇 詞彙 生词 生詞 词组 短语 释义 釋義 词义 詞義
    意思 含义 解释 解釋 翻译 翻譯 问题 問題 答案 汉字 漢字 简体 簡體 繁体 繁體 拼音 注音 音标 音標
    读音 讀音 假名 中文 汉语 漢語 英文 英语 英語 日文 日语 日語 韩语 韓語 法语 法語 德语 德語
    単語 英単語 語彙 言葉 表現 意味 読み 読み方 よみ ふりがな ひらがな 発音 和訳 訳 答え 表面 裏面
    日本語 中国語 韓国語
    단어 어휘 풀이 뜻 의미 발음 한자 앞면 뒷면 질문 정답 한국어 영어 중국어 일본어
    từ từvựng từmới nghĩa ýnghĩa phiênâm cáchđọc hánviệt chữhán mặttrước mặtsau câuhỏi đápán
    tiếnganh tiếngviệt tiếngtrung tiếngnhật tiếnghàn tiếngpháp
    wort vokabel begriff bedeutung übersetzung vorderseite rückseite frage antwort aussprache
    deutsch englisch französisch spanisch italienisch latein russisch
    mot terme traduction définition signification recto verso réponse français anglais allemand
    espagnol chinois
    palabra término significado traducción definición pregunta respuesta español inglés francés
    alemán castellano
    palavra tradução frente português inglês parola traduzione significato italiano inglese
    woord vertaling betekenis nederlands engels svenska engelska norsk dansk engelsk suomi englanti
    słowo słówko tłumaczenie znaczenie polski angielski slovo překlad česky anglicky
    kelime anlam anlamı türkçe ingilizce kata arti indonesia inggris bahasa
    слово перевод значение термин транскрипция вопрос ответ русский английский немецкий переклад
    українська англійська λέξη μετάφραση ελληνικά αγγλικά
    كلمة الكلمة معنى المعنى الترجمة العربية الإنجليزية מילה תרגום עברית אנגלית
    คำศัพท์ ความหมาย คำแปล คำอ่าน शब्द अर्थ
"""
# These head a column that is about the pair, and is no side of it.
_ASIDES = """
    n no nr num number id guid index rank order row level lesson unit chapter week topic category
    tag tags type pos partofspeech gender frequency note notes comment example examples audio image
    hsk jlpt topik cefr date wordclass wordtype examplesentence
    序号 序號 编号 編號 词性 詞性 等级 等級 级别 課 课 单元 單元 例句 备注 備註 番号 品詞 例文 備考
    순위 등급 수준 길잡이말
    번호 품사 예문 stt từloại loạitừ vídụ ghichú bài chủđề nummer lektion wortart beispiel numéro
    leçon exemple número lección ejemplo номер урок пример
"""
_SIDE = re.compile(rf"(?:{'|'.join(_SIDES.casefold().split())}){{1,4}}[12ab]?")
_ASIDE = frozenset(_ASIDES.split())
_LANGUAGE_CODES = frozenset("en zh cn ja jp ko vi de fr es pt ru".split())  # noqa: SIM905
_SHORT_HEADERS = ({"a", "b"}, {"left", "right"}, {"first", "second"}, {"表", "裏"})
_SECTION = re.compile(
    r"(lesson|unit|chapter|week|part|section|(word )?list|bài|lektion|leçon|lección|урок) ?\d+"
    r"|第 ?\w{1,4} ?([课課章週周]|单元|單元)|제? ?\d+ ?과",
    re.I,
)


def are_headings(cells: Sequence[str]) -> bool:
    """Two cells must both be usual headings, and one a side's. Of more, half are enough."""
    words = [_word(cell) for cell in cells[:50] if cell]
    if len(words) <= 2:
        is_short = set(words) in _SHORT_HEADERS or _LANGUAGE_CODES.issuperset(words)
        sides = [word for word in words if word not in _ASIDE]
        return len(words) == 2 and (is_short or (bool(sides) and all(map(_SIDE.fullmatch, sides))))
    usual = [word for word in words if _is_aside(word) or _SIDE.fullmatch(word)]
    return 2 * len(usual) >= len(words)


def is_aside(heading: str) -> bool:
    return _is_aside(_word(heading))


def _is_aside(word: str) -> bool:
    return word in _ASIDE or word.endswith("level")


def is_section_title(text: str) -> bool:
    return bool(_SECTION.fullmatch(text.strip()))


def _word(cell: str) -> str:
    """Its letters and digits, without a remark in brackets."""
    if len(cell) > _MOST_CHARACTERS:
        return ""
    plain = re.sub(r"(?<=.)\(.*\)", "", unicodedata.normalize("NFKC", cell)).casefold()
    return "".join(each for each in plain if unicodedata.category(each)[0] in "LMN")
