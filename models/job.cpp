#include "models/job.h"

#include <QCoreApplication>

namespace turnscope::models {

QThreadPool *workers()
{
    static QThreadPool *const pool = [] {
        constexpr int spareThreads = 6; // So that long jobs do not hold up short ones.
        static QThreadPool made;
        made.setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
        qAddPostRoutine([] { made.waitForDone(); });
        return &made;
    }();
    return pool;
}

void Job::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    if (QFutureWatcherBase *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->deleteLater();
    }
}

} // namespace turnscope::models
