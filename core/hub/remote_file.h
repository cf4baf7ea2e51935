#pragma once

#include "core/hub/replies.h"

#include <functional>
#include <istream>

namespace tokenline {

/// A file on a server, fetched as it is read. Nobody knows where a GGUF's header ends until it does, so each piece is
/// half as long as all before it: beyond the first piece, what is fetched is at most 1.5 times what is read.
/// A failed fetch is thrown as `BadContent`.
class RemoteFile : private std::streambuf, public std::istream {
public:
    using Fetch = std::function<Result<std::string>(ByteRange)>;

    RemoteFile(std::int64_t size, std::int64_t firstPiece, Fetch fetch);

private:
    using Buffer = std::streambuf;

    Buffer::int_type underflow() override;
    std::streamsize xsgetn(char* target, std::streamsize count) override;
    std::streampos seekoff(std::streamoff offset, std::ios::seekdir from, std::ios::openmode mode) override;
    std::streampos seekpos(std::streampos place, std::ios::openmode mode) override;

    std::int64_t position() const { return m_pieceStart + (gptr() - eback()); }

    std::int64_t m_size;
    std::int64_t m_firstPiece;
    Fetch m_fetch;
    std::string m_piece;
    std::int64_t m_pieceStart = 0;
    std::int64_t m_neededEnd = 0; ///< Of the read in progress, which one request can then serve.
};

} // namespace tokenline
