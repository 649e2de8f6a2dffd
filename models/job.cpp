#include "models/job.h"

namespace turnscope::models {

void Job::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    if (QFutureWatcherBase *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->deleteLater();
    }
}

} // namespace turnscope::models
