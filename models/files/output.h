#pragma once

#include "models/files/input.h"

#include <QCoreApplication>

namespace turnscope::files {

/// A place to write a file, checked before the work that fills it.
class Output
{
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// Refuses a path that leads to one of the `inputs`, by any name, or to anything but a file.
    [[nodiscard]] static Result<Output> at(const Path &path, std::span<const Path> inputs);

    /// Replaces the file with all of `bytes`, or leaves it as it was.
    [[nodiscard]] Result<void> write(BytesView bytes) const;

private:
    explicit Output(QString name) : m_name(std::move(name)) {}

    QString m_name;
};

} // namespace turnscope::files
