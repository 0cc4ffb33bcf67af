#include "core/base/encoding.h"

#include "core/base/files.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace stylomap {

QByteArray toUtf8(QByteArray bytes, const QString& named, const QString& declared) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QString name = marked ? QStringConverter::nameForEncoding(*marked) : declared;
    if (!marked && (name.isEmpty() || name.compare("UTF-8", Qt::CaseInsensitive) == 0)) {
        if (bytes.isValidUtf8() && !bytes.contains('\0')) {
            return bytes;
        }
        name = named.isEmpty() ? "UTF-8" : named;
    }
    QStringDecoder decoder(qPrintable(name), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        throw Error(Tr::tr("The encoding “%1” is unknown.").arg(name));
    }
    const QString text = decoder(bytes);
    // No text holds a zero, but UTF-16 without its mark is full of them.
    if (!decoder.hasError() && !text.contains(QChar::Null)) {
        return text.toUtf8();
    }

    static const QRegularExpression faulty(R"([\x{0}\x{1a}\x{fffd}])");
    const qsizetype fault = std::max<qsizetype>(text.indexOf(faulty), 0);
    const qsizetype sampleStart = std::max<qsizetype>(text.left(fault).toUtf8().size() - 200, 0) / 4 * 4;
    throw EncodingError(Tr::tr("Line %1 is not valid %2. Name the file's encoding, or save it as UTF-8.")
                            .arg(QString::number(text.left(fault).count('\n') + 1), name),
                        bytes.mid(sampleStart, 1200));
}

QByteArray readTextFile(const QString& path, const QString& namedEncoding) {
    return inFile(path, [&] { return toUtf8(readFile(path), namedEncoding); });
}

} // namespace stylomap
