#include "models/files/input.h"

#include "core/audit/inspect.h"
#include "core/wire/read_file.h"
#include "models/wording/input_wording.h"

#include <QFile>
#include <QStringDecoder>

#include <fstream>
#include <unistd.h>

namespace turnscope::files {
namespace {

using wording::InputWording;

audit::Source toUtf8(wire::Buffer bytes)
{
    const QByteArrayView data(bytes.view().data(), static_cast<qsizetype>(bytes.size()));
    const char16_t opening =
        data.first(std::min<qsizetype>(data.size(), 4)).contains('[') ? u'[' : u'{';
    const auto encoding =
        QStringConverter::encodingForData(data, opening).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8)
        return {wire::share(std::move(bytes))};
    const QByteArray text = QString(QStringDecoder(encoding)(data)).toUtf8();
    return {wire::share(wire::Buffer({text.constData(), static_cast<std::size_t>(text.size())})),
            QStringConverter::nameForEncoding(encoding), bytes.size()};
}

/// Spares reading the whole of every video and archive in a folder.
bool mayBeJournal(const Path &path)
{
    if (path.extension() == ".json")
        return true;
    std::array<char, 1024> start = {};
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), start.size());
    const audit::Source source =
        toUtf8(wire::Buffer({start.data(), static_cast<std::size_t>(file.gcount())}));
    const std::string_view text = source.text->view();
    const std::size_t opening = text.find_first_not_of("\xef\xbb\xbf \n\r\t");
    return opening != std::string_view::npos && (text[opening] == '{' || text[opening] == '[') &&
           audit::startsLikeJournal(text);
}

} // namespace

QString displayName(const Path &path)
{
    return wording::oneLine(path.native(), path.native().size());
}

Path toPath(const QString &name)
{
    return QFile::encodeName(name).toStdString();
}

Result<audit::Source> readSource(const Path &path)
{
    auto bytes = path == "-" ? wire::readDescriptor(STDIN_FILENO) : wire::readFile(path);
    if (!bytes)
        return tl::unexpected(InputWording::message(bytes.error()));
    return toUtf8(std::move(*bytes));
}

Result<audit::SharedInspection> inspectFile(const Path &path, const audit::Expectations &expected,
                                            const audit::Progress &progress)
{
    const auto source = readSource(path);
    if (!source)
        return tl::unexpected(source.error());
    auto inspection = audit::inspect(*source, expected, progress);
    if (!inspection)
        return tl::unexpected(InputWording::message(inspection.error()));
    return std::make_shared<const audit::Inspection>(std::move(*inspection));
}

Result<scenario::Scenario> readScenarioFile(const Path &path)
{
    const auto source = readSource(path);
    if (!source)
        return tl::unexpected(source.error());
    auto scenario = scenario::readScenario(*source->text);
    if (!scenario)
        return tl::unexpected(InputWording::message(scenario.error()));
    return std::move(*scenario);
}

Result<std::vector<Path>> candidatesIn(const Path &folder, const std::stop_token &stop)
{
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator item(folder, error), end;
         !error && item != end; item.increment(error)) {
        if (stop.stop_requested())
            return tl::unexpected(InputWording::message(Interrupted()));
        std::error_code brokenLink;
        if (item->is_regular_file(brokenLink) && mayBeJournal(item->path()))
            paths.push_back(item->path());
    }
    if (error)
        return tl::unexpected(InputWording::message(error));
    std::ranges::sort(paths, {}, &Path::native);
    return paths;
}

} // namespace turnscope::files
