// libFuzzer's entry points. Usage: turnscope-fuzz --reader=NAME CORPUS_FOLDER [libFuzzer's options]

#include "tests/fuzz/mutation.h"
#include "tests/fuzz/readers.h"
#include "tests/support/samples.h"

#include <iostream>

namespace {

using namespace turnscope;

const fuzz::Reader *chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    const std::vector<std::string> words(*arguments, *arguments + *count);
    for (const fuzz::Reader &reader : fuzz::readers()) {
        if (words.size() > 2 && words[1] == std::string("--reader=").append(reader.name))
            chosen = &reader;
    }
    if (chosen == nullptr) {
        for (const fuzz::Reader &reader : fuzz::readers())
            std::cout << reader.name << '\n';
        std::exit(0);
    }
    if (std::filesystem::is_directory(words[2])) {
        int number = 0;
        for (const Bytes &seed : chosen->seeds())
            test::writeBytes(test::Path(words[2]) / ("seed-" + std::to_string(++number)), seed);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t maxSize,
                                               unsigned seed)
{
    std::minstd_rand random(seed);
    const Bytes changed = fuzz::mutateValues({data, size}, random);
    if (random() % 3 == 0 || changed.size() > maxSize || changed == BytesView(data, size))
        return LLVMFuzzerMutate(data, size, maxSize);
    return changed.copy(data, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    chosen->feed({data, size});
    return 0;
}
