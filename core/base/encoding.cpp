#include "core/base/encoding.h"

#include "core/base/files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <unicode/ucnv.h>

namespace stylomap {
namespace {

void noteAndSubstitute(const void* context, UConverterToUnicodeArgs* arguments, const char* bytes,
                       int32_t length, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) { // the other reasons are of the converter's own life
        **static_cast<bool* const*>(context) = true;
    }
    UCNV_TO_U_CALLBACK_SUBSTITUTE(nullptr, arguments, bytes, length, reason, status);
}

} // namespace

Decoded decodedAs(const QByteArray& bytes, const QString& encoding) {
    const QByteArray name = encoding.toUtf8();
    if (const auto unicode = QStringConverter::encodingForName(name.constData())) {
        QStringDecoder decoder(*unicode, QStringDecoder::Flag::Stateless);
        const QString text = decoder(bytes);
        return {text, decoder.hasError()};
    }
    // Qt knows the others only where it was built with ICU.
    Decoded result;
    bool* const faulty = &result.faulty;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.constData(), &status));
    if (converter.getAlias() == nullptr) {
        throw Error(Tr::tr("The encoding “%1” is unknown.").arg(encoding));
    }
    ucnv_setToUCallBack(converter.getAlias(), noteAndSubstitute, static_cast<const void*>(&faulty), nullptr,
                        nullptr, &status);
    result.text.resize(2 * bytes.size()); // the most that ICU can make of them
    result.text.resize(ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(result.text.data()),
                                     static_cast<int32_t>(result.text.size()), bytes.constData(),
                                     static_cast<int32_t>(bytes.size()), &status));
    return result;
}

QByteArray toUtf8(QByteArray bytes, const QString& named, const QString& declared) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QString name = marked ? QStringConverter::nameForEncoding(*marked) : declared;
    if (!marked && (name.isEmpty() || name.compare("UTF-8", Qt::CaseInsensitive) == 0)) {
        if (bytes.isValidUtf8() && !bytes.contains('\0')) {
            return bytes;
        }
        name = named.isEmpty() ? "UTF-8" : named;
    }
    const auto [text, hasFaults] = decodedAs(bytes, name);
    // No text holds a zero, but UTF-16 without its mark is full of them.
    if (!hasFaults && !text.contains(QChar::Null)) {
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
