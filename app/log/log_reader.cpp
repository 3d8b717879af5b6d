#include "log/log_reader.h"

#include "base/byte_stream.h"
#include "base/units.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <array>

namespace wheelwright {
namespace {

// Without a byte order mark, UTF-16 and UTF-32 are recognised by the zero bytes in their ASCII characters.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView head) {
    if (const auto marked = QStringConverter::encodingForData(head))
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    std::array<qsizetype, 4> zeros{};
    for (qsizetype at = 0; at < head.size(); ++at)
        zeros[at % 4] += head[at] == 0 ? 1 : 0;
    QByteArray shape;
    for (const qsizetype count : zeros)
        shape += count * 16 > head.size() ? '0' : 'a';
    static const QMap<QByteArray, QStringConverter::Encoding> encodings{{"a0a0", QStringConverter::Utf16LE},
                                                                        {"0a0a", QStringConverter::Utf16BE},
                                                                        {"a000", QStringConverter::Utf32LE},
                                                                        {"000a", QStringConverter::Utf32BE}};
    return encodings.contains(shape) ? std::optional(encodings[shape]) : std::nullopt;
}

// A log may have invalid bytes, or zeros after a crash, but few other control characters. In compressed or
// encrypted data, about one byte in twelve is such a character.
bool isBinary(QByteArrayView head) {
    for (const char* magic :
         {"7z\xbc\xaf", "Rar!\x1a", "PK\x03\x04", "PK\x05\x06", "\177ELF", "%PDF-", "\x89PNG"}) {
        if (head.startsWith(QByteArrayView(magic)))
            return true;
    }
    const auto controls = std::ranges::count_if(head, [](uchar byte) {
        return (byte > 0 && byte < '\a') || (byte >= 0x10 && byte < ' ' && byte != 0x1b);
    });
    return controls >= 4 && controls * 25 > head.size();
}

} // namespace

void refusePastLogLimit(const QString& path, qint64 size) {
    if (size > logSizeLimit)
        throw Error(Tr::tr("%1 is larger than %2, the limit for a log.").arg(path, sizeText(logSizeLimit)));
}

class LogReader::Source {
public:
    explicit Source(const QString& path) : m_file(path) {
        if (QFileInfo(path).isDir())
            throw Error(Tr::tr("%1 is a folder, not a log.").arg(path));
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail(m_file.errorString());
        refusePastLimit(m_file.size());
        m_stream = onlyFileIn(streamOf(m_file));
        if (const auto encoding = wideEncodingOf(m_stream->head()))
            m_decoder = QStringDecoder(*encoding);
        else if (isBinary(m_stream->head()))
            fail(Tr::tr("it is not text. A log may be plain, or packed as gzip, xz, bzip2, zstd or zip."));
    }

    QByteArrayView next() {
        for (QByteArrayView bytes = m_stream->read(); !bytes.isEmpty(); bytes = m_stream->read()) {
            if (!m_decoder.isValid())
                return bytes;
            m_decoded = m_encoder(QString(m_decoder(bytes)));
            if (!m_decoded.isEmpty())
                return m_decoded;
        }
        return {};
    }

    bool isPlain() const { return !m_stream->isUnpacked() && !m_decoder.isValid() && !m_file.isSequential(); }

    double shareRead() const {
        const qint64 size = m_file.isSequential() ? 0 : m_file.size();
        return size > 0 ? std::min(1.0, static_cast<double>(m_file.pos()) / static_cast<double>(size)) : 0;
    }

    // Returns the offset that was reached.
    qint64 seek(qint64 offset) {
        m_stream = streamOf(m_file);
        if (!m_file.seek(std::min(offset, m_file.size())))
            fail(m_file.errorString());
        return m_file.pos();
    }

    void refusePastLimit(qint64 size) const { refusePastLogLimit(m_file.fileName(), size); }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw Error(Tr::tr("Cannot read %1: %2").arg(m_file.fileName(), cause));
    }

    QFile m_file;
    std::unique_ptr<ByteStream> m_stream;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_decoded;
};

LogReader::LogReader(const QString& path, qint64 offset) : m_source(std::make_unique<Source>(path)) {
    skipTo(offset);
}

LogReader::~LogReader() = default;

QByteArrayView LogReader::read(qint64 most) {
    if (m_unread.isEmpty())
        m_unread = m_source->next();
    const QByteArrayView bytes = m_unread.first(std::min<qint64>(most, m_unread.size()));
    m_unread = m_unread.sliced(bytes.size());
    m_source->refusePastLimit(m_offset += bytes.size());
    return bytes;
}

void LogReader::skipTo(qint64 offset) {
    if (offset - m_offset > m_unread.size() && isPlain()) {
        m_unread = {};
        m_offset = m_source->seek(offset);
    }
    while (m_offset < offset && !read(offset - m_offset).isEmpty()) {
    }
}

bool LogReader::isPlain() const {
    return m_source->isPlain();
}

double LogReader::shareRead() const {
    return m_source->shareRead();
}

void readLines(const QString& path, qint64 offset, const LineSplitter::Handler& handler,
               const std::function<void(double share)>& progress) {
    LogReader reader(path, offset);
    LineSplitter lines(handler, offset);
    for (auto chunk = reader.read(); !chunk.isEmpty(); chunk = reader.read()) {
        lines.feed(chunk);
        if (progress)
            progress(reader.shareRead());
    }
    lines.finish();
}

} // namespace wheelwright
