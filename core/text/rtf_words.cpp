#include "core/text/rtf_words.h"

#include "core/text/xml.h"

#include <QMap>

#include <unordered_map>

namespace stylomap {

std::optional<RtfDestination> rtfDestinationOf(std::string_view word) {
    static const ElementNames apparatus{"header",  "headerl", "headerr",  "headerf",    "footer",   "footerl",
                                        "footerr", "footerf", "footnote", "annotation", "listtext", "pntext"};
    // Text boxes, formulas and the results of embedded objects stand in groups that a reader may not know.
    static const ElementNames text{"shpinst", "shptxt", "do", "dptxbxtext"};
    static const ElementNames data{"fonttbl",
                                   "colortbl",
                                   "stylesheet",
                                   "info",
                                   "pict",
                                   "objdata",
                                   "filetbl",
                                   "listtable",
                                   "revtbl",
                                   "xe",
                                   "tc",
                                   "txe",
                                   "rxe",
                                   "sp",
                                   "shprslt",
                                   "nonshppict",
                                   "ftnsep",
                                   "ftnsepc",
                                   "ftncn",
                                   "aftnsep",
                                   "aftnsepc",
                                   "aftncn",
                                   "template",
                                   "nonesttables",
                                   "pn",
                                   "pntxta",
                                   "pntxtb",
                                   "bkmkstart",
                                   "bkmkend",
                                   "NeXTGraphic",
                                   "listoverridetable"};
    if (word == "fldinst") {
        return RtfDestination::Instruction;
    }
    return apparatus.contains(word) ? std::optional(RtfDestination::Apparatus)
           : data.contains(word)    ? std::optional(RtfDestination::Data)
           : text.contains(word)    ? std::optional(RtfDestination::Text)
                                    : std::nullopt;
}

const char* rtfCharactersOf(std::string_view word) {
    static const std::unordered_map<std::string_view, const char*> characters{{"par", rtfParagraphEnd},
                                                                              {"sect", rtfParagraphEnd},
                                                                              {"page", rtfParagraphEnd},
                                                                              {"cell", rtfParagraphEnd},
                                                                              {"nestcell", rtfParagraphEnd},
                                                                              {"row", "\n"},
                                                                              {"column", "\n"},
                                                                              {"line", "\n"},
                                                                              {"tab", "\t"},
                                                                              {"emspace", " "},
                                                                              {"enspace", " "},
                                                                              {"qmspace", " "},
                                                                              {"~", "\u00a0"},
                                                                              {"_", "\u2011"},
                                                                              {"-", "\u00ad"},
                                                                              {"emdash", "—"},
                                                                              {"endash", "–"},
                                                                              {"bullet", "•"},
                                                                              {"lquote", "‘"},
                                                                              {"rquote", "’"},
                                                                              {"ldblquote", "“"},
                                                                              {"rdblquote", "”"},
                                                                              {"zwj", "\u200d"},
                                                                              {"zwnj", "\u200c"}};
    const auto found = characters.find(word);
    return found != characters.end() ? found->second : nullptr;
}

int codePageOfCharset(int charset) {
    static const QMap<int, int> codePages{
        {0, 1252},   {2, symbolCodePage}, {77, 10'000}, {88, 10'029}, {89, 10'007}, {128, 932},  {129, 949},
        {134, 936},  {136, 950},          {161, 1253},  {162, 1254},  {163, 1258},  {177, 1255}, {178, 1256},
        {186, 1257}, {204, 1251},         {222, 874},   {238, 1250},  {254, 437},   {255, 850}};
    return codePages.value(charset);
}

QString encodingOfCodePage(int codePage) {
    return codePage == 65'001 ? "UTF-8" : QString("windows-%1").arg(codePage); // ICU knows them all by number
}

} // namespace stylomap
