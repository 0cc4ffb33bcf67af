#include "core/base/encoding.h"
#include "core/services/process.h"
#include "core/services/translator.h"

namespace stylomap {

Translator commandTranslator(const TranslatorSetting& setting) {
    const Program program = Program::fromCommand(setting.command);
    Translator translator{program.label()};
    translator.batchBytes = 50'000; // neural models are slow, and a stop loses the batch
    translator.translate = [program](const QStringList& paragraphs, const Job& job) {
        return translateAsText(paragraphs, [&](const QString& text) {
            const QByteArray output = program.run(text.toUtf8(), job);
            if (output.trimmed().isEmpty()) {
                throw Error(Tr::tr("“%1” printed no translation.").arg(program.name));
            }
            return QString::fromUtf8(toUtf8(output));
        });
    };
    return translator;
}

} // namespace stylomap
