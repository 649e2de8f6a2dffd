#include "models/files/lessons.h"

#include "models/files/catalogue.h"
#include "models/wording/input_wording.h"
#include "models/wording/language.h"

#include <QDir>
#include <QResource>

namespace turnscope::files {
namespace {

using namespace Qt::StringLiterals;

Result<scenario::Lesson> parse(const wire::Buffer &text)
{
    const auto find = [](std::string_view name) -> scenario::SharedScenario {
        const auto builtIn = findBuiltIn(name);
        if (!builtIn)
            return nullptr;
        const auto script = std::make_shared<scenario::Scenario>(builtIn->load());
        script->about.clear(); // It tells what happens, which the audience may be asked to predict.
        return script;
    };
    return scenario::readLesson(text, find).map_error([](const scenario::ScenarioError &error) {
        return wording::InputWording::message(error);
    });
}

} // namespace

std::vector<scenario::Lesson> builtInLessons()
{
    std::vector<scenario::Lesson> lessons;
    for (const QFileInfo &file :
         QDir(u":/lessons/"_s + wording::languageCode()).entryInfoList(QDir::Files, QDir::Name))
        lessons.push_back(
            parse(wire::Buffer(QResource(file.filePath()).uncompressedData().toStdString()))
                .value());
    return lessons;
}

Result<scenario::Lesson> readLessonFile(const Path &path)
{
    return readSource(path).and_then(
        [](const audit::Source &source) { return parse(*source.text); });
}

} // namespace turnscope::files
