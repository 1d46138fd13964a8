package game;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Only a game with the feature `online` has it. base/runtime/src/platform/network/android.rs calls it. */
public class Requests {
    private static final int UNREACHABLE = 1;
    private static final int TIMED_OUT = 2;
    private static final int TOO_LARGE = 3;

    /**
     * The lines of `head` are the method, the address, and each header's name and value.
     * It waits, and gives two bytes of status and then the body.
     */
    public byte[] send(byte[] head, byte[] body, int milliseconds, int mostBytes) {
        long deadline = System.nanoTime() + milliseconds * 1000000L;
        HttpURLConnection connection = null;
        try {
            String[] lines = new String(head, StandardCharsets.UTF_8).split("\n", -1);
            connection = (HttpURLConnection) new URL(lines[1]).openConnection();
            connection.setConnectTimeout(milliseconds);
            connection.setReadTimeout(milliseconds);
            write(connection, lines, body);
            return read(connection, deadline, mostBytes);
        } catch (SocketTimeoutException error) {
            return answer(TIMED_OUT, new byte[0]);
        } catch (Exception | OutOfMemoryError error) {
            return answer(UNREACHABLE, error.toString().getBytes(StandardCharsets.UTF_8));
        } finally {
            if (connection != null) {
                connection.disconnect();
            }
        }
    }

    private static void write(HttpURLConnection connection, String[] lines, byte[] body) throws IOException {
        connection.setRequestMethod(lines[0]);
        for (int name = 2; name + 1 < lines.length; name += 2) {
            connection.addRequestProperty(lines[name], lines[name + 1]);
        }
        if (body.length > 0) {
            connection.setDoOutput(true);
            OutputStream output = connection.getOutputStream();
            output.write(body);
            output.close();
        }
    }

    private static byte[] read(HttpURLConnection connection, long deadline, int mostBytes) throws IOException {
        int status = connection.getResponseCode();
        if (status < 100) {
            throw new IOException("the response is not HTTP");
        }
        InputStream input = status < 400 ? connection.getInputStream() : connection.getErrorStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] piece = new byte[16384];
        while (input != null) {
            int length = input.read(piece);
            if (length < 0) {
                break;
            }
            body.write(piece, 0, length);
            if (body.size() > mostBytes) {
                return answer(TOO_LARGE, new byte[0]);
            }
            if (System.nanoTime() - deadline > 0) {
                throw new SocketTimeoutException();
            }
        }
        if (body.size() > 0 && body.size() < connection.getContentLength()) {
            throw new IOException("the response was cut off");
        }
        return answer(status, body.toByteArray());
    }

    private static byte[] answer(int status, byte[] body) {
        return ByteBuffer.allocate(2 + body.length).putShort((short) status).put(body).array();
    }
}
