#include "core/hub/remote_file.h"

#include "core/base/json.h"

namespace tokenline {

RemoteFile::RemoteFile(std::int64_t size, std::int64_t firstPiece, Fetch fetch)
    : std::istream(static_cast<Buffer*>(this)), m_size(size), m_firstPiece(firstPiece), m_fetch(std::move(fetch))
{
    exceptions(badbit);
}

std::streambuf::int_type RemoteFile::underflow()
{
    const auto first = position();
    if (first >= m_size)
        return Buffer::traits_type::eof();
    const auto length = std::max({first == 0 ? m_firstPiece : first / 2, m_neededEnd - first, std::int64_t{1}});
    m_piece = orThrow(m_fetch({first, std::min(length, m_size - first)}));
    m_pieceStart = first;
    setg(m_piece.data(), m_piece.data(), m_piece.data() + m_piece.size());
    return Buffer::traits_type::to_int_type(m_piece.front());
}

std::streamsize RemoteFile::xsgetn(char* target, std::streamsize count)
{
    m_neededEnd = position() + count;
    return Buffer::xsgetn(target, count);
}

std::streampos RemoteFile::seekoff(std::streamoff offset, std::ios::seekdir from, std::ios::openmode mode)
{
    if (from == cur)
        offset += position();
    else if (from == end)
        offset += m_size;
    return seekpos(offset, mode);
}

std::streampos RemoteFile::seekpos(std::streampos place, std::ios::openmode /*mode*/)
{
    if (const std::int64_t wanted = place; wanted != position()) {
        m_pieceStart = wanted;
        setg(nullptr, nullptr, nullptr);
    }
    return place;
}

} // namespace tokenline
