#include "models/files/input.h"

#include "core/audit/inspect.h"
#include "core/scenario/binding_file.h"
#include "core/scenario/schema_file.h"
#include "core/wire/read_file.h"
#include "models/job.h"
#include "models/wording/input_wording.h"
#include "models/wording/overview.h"
#include "models/workspace/access.h"

#include <QFile>
#include <QStringDecoder>

#include <fstream>
#include <unistd.h>

namespace turnscope::files {
namespace {

using wording::InputWording;

Result<audit::Source> toUtf8(wire::Buffer bytes)
{
    const QByteArrayView data(bytes.view().data(), static_cast<qsizetype>(bytes.size()));
    const char16_t opening =
        data.first(std::min<qsizetype>(data.size(), 4)).contains('[') ? u'[' : u'{';
    const auto encoding =
        QStringConverter::encodingForData(data, opening).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8)
        return audit::Source{wire::share(std::move(bytes))};
    const QString decoded = QStringDecoder(encoding)(data);
    if (!QStringView(decoded).isValidUtf16())
        return tl::unexpected(QCoreApplication::translate(
            "Input",
            "The file is UTF-16, but has half of a character in it. It is damaged or cut off."));
    const QByteArray text = decoded.toUtf8();
    return audit::Source{
        wire::share(wire::Buffer({text.constData(), static_cast<std::size_t>(text.size())})),
        QStringConverter::nameForEncoding(encoding), wire::share(std::move(bytes))};
}

bool isTemporary(const Path &path)
{
    return path.filename().native().starts_with(".checkpoint.") && path.extension() == ".tmp";
}

/// Looking at the start spares reading the whole of every video and archive.
bool mayBeJournal(const Path &path)
{
    return path.extension() == ".json" ||
           (!isTemporary(path) && path.filename() != "handoff.claim" && looksLikeJournal(path));
}

/// Notes what lies beside a checkpoint. The lock is left alone: a writer that finds it held gives
/// up.
void lookAround(const Path &checkpoint, audit::Source &source)
{
    std::error_code error;
    const Path folder = std::filesystem::absolute(checkpoint, error).parent_path();
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        if (isTemporary(item->path()))
            source.temporaryFiles.push_back(item->path().filename());
    }
    std::ranges::sort(source.temporaryFiles);
    if (const Path claim = folder / "handoff.claim";
        std::filesystem::is_regular_file(claim, error)) {
        if (const auto read = readSource(claim))
            source.handoffClaim = read->text->view();
    }
}

scenario::SchemaLoader schemasBeside(const Path &path, std::vector<Path> *alsoRead)
{
    return [=](const std::string &name) {
        const Path file = (path.has_parent_path() ? path.parent_path() : ".") / name;
        if (alsoRead != nullptr)
            alsoRead->push_back(file);
        return readSchemaFile(file).map_error(&QString::toStdString);
    };
}

template <class Read>
auto readWith(const Path &path, Read read)
{
    return readSource(path).and_then([read](const audit::Source &source) {
        return read(*source.text).map_error([](const scenario::ScenarioError &error) {
            return InputWording::message(error);
        });
    });
}

} // namespace

bool looksLikeJournal(const Path &path)
{
    if (workspace::owns(path))
        return false;
    std::array<char, 1024> start = {};
    std::ifstream file(path, std::ios::binary);
    if (std::error_code absent; !file || std::filesystem::is_directory(path, absent))
        return true; // Reading it will say why it cannot be read.
    file.read(start.data(), start.size());
    const auto source =
        toUtf8(wire::Buffer({start.data(), static_cast<std::size_t>(file.gcount())}));
    const std::string_view text = source ? source->text->view() : "";
    const std::size_t opening = text.find_first_not_of("\xef\xbb\xbf \n\r\t");
    return opening != std::string_view::npos && (text[opening] == '{' || text[opening] == '[') &&
           audit::startsLikeJournal(text);
}

bool isCheckpoint(const Path &path)
{
    return path.filename() == "checkpoint.json";
}

Path journalAt(const Path &path)
{
    std::error_code absent;
    return std::filesystem::is_regular_file(path / "checkpoint.json", absent)
               ? path / "checkpoint.json"
               : path;
}

QString displayName(const Path &path)
{
    return wording::oneLine(path.native(), path.native().size());
}

Path toPath(const QString &name)
{
    return QFile::encodeName(name).toStdString();
}

Result<audit::Source> readSource(const Path &path, const std::stop_token &stop)
try {
    if (workspace::owns(path))
        return tl::unexpected(QCoreApplication::translate(
            "Input", "That is Turnscope's own workspace. Its runs are listed under Runs, and by "
                     "“turnscope-cli runs”."));
    auto bytes =
        path == "-" ? wire::readDescriptor(STDIN_FILENO, stop) : wire::readFile(path, stop);
    if (!bytes)
        return tl::unexpected(InputWording::message(bytes.error()));
    return toUtf8(std::move(*bytes));
} catch (const std::bad_alloc &) { // The files beside it may be smaller.
    return tl::unexpected(models::describeException());
}

Result<audit::Source> readJournal(const Path &path, const std::stop_token &stop)
{
    const Path file = journalAt(path);
    if (std::error_code error; std::filesystem::is_directory(file, error)) {
        if (const std::filesystem::directory_iterator listing(file, error); error)
            return tl::unexpected(InputWording::message(error));
        return tl::unexpected(QCoreApplication::translate(
            "Input", "The folder has no checkpoint.json. If a run began here, it stopped before "
                     "its first entry was stored, and any temporary file is no journal."));
    }
    auto source = readSource(file, stop);
    if (source && isCheckpoint(file))
        lookAround(file, *source);
    return source;
}

Result<audit::SharedInspection> inspectSource(const audit::Source &source,
                                              const audit::Expectations &expected,
                                              const audit::Progress &progress)
{
    auto inspection = audit::inspect(source, expected, progress);
    if (!inspection)
        return tl::unexpected(InputWording::message(inspection.error()));
    return std::make_shared<const audit::Inspection>(std::move(*inspection));
}

Result<audit::SharedInspection> inspectFile(const Path &path, const audit::Expectations &expected,
                                            const audit::Progress &progress)
{
    return readJournal(path, progress.stop).and_then([&](const audit::Source &source) {
        return inspectSource(source, expected, progress);
    });
}

Result<audit::SharedInspection> inspectJournal(const Path &path,
                                               const audit::Expectations &expected,
                                               const audit::Progress &progress)
{
    auto inspection = inspectFile(path, expected, progress);
    if (inspection && (*inspection)->format == nullptr)
        return tl::unexpected(wording::Overview(**inspection).why);
    return inspection;
}

Result<scenario::Scenario> readScenarioFile(const Path &path, std::vector<Path> *alsoRead)
{
    return readWith(path, [&](const wire::Buffer &text) {
        return scenario::readScenario(text, schemasBeside(path, alsoRead));
    });
}

Result<policy::Grammar> readSchemaFile(const Path &path)
{
    return readWith(path, &scenario::readGrammar);
}

Result<std::shared_ptr<const audit::Binding>> readBindingFile(const Path &path)
{
    return readWith(path, [&](const wire::Buffer &text) {
        return scenario::readBinding(text, schemasBeside(path, nullptr));
    });
}

Result<std::vector<Path>> candidatesIn(const Path &folder, const std::stop_token &stop)
{
    std::vector<Path> paths;
    for (std::vector waiting = {folder}; !waiting.empty();) {
        const Path listed = std::move(waiting.back());
        waiting.pop_back();
        std::error_code error;
        for (std::filesystem::directory_iterator item(listed, error), end; !error && item != end;
             item.increment(error)) {
            if (stop.stop_requested())
                return tl::unexpected(InputWording::message(Interrupted()));
            std::error_code brokenLink;
            if (item->is_directory(brokenLink) && !item->is_symlink(brokenLink))
                waiting.push_back(item->path());
            else if (item->is_regular_file(brokenLink) && mayBeJournal(item->path()))
                paths.push_back(item->path());
            else if (item->path().filename() == "writer.lock" && !isCheckpoint(journalAt(listed)))
                paths.push_back(listed); // A run that left nothing should not pass unseen.
        }
        if (error && listed == folder)
            return tl::unexpected(InputWording::message(error));
        if (error)
            paths.push_back(listed);
    }
    std::ranges::sort(paths, {}, &Path::native);
    return paths;
}

} // namespace turnscope::files
