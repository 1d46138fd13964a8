import game.Requests;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Calls Requests as the game does. Each four arguments are an address, a body, milliseconds and bytes. */
public class Errands {
    private static final String[] FAILURES = {"", "Unreachable", "TimedOut", "TooLarge"};

    public static void main(String[] words) throws Exception {
        for (int first = 0; first < words.length; first += 4) {
            String body = URLDecoder.decode(words[first + 1], StandardCharsets.UTF_8);
            String head = "GET\n" + words[first] + "\n";
            if (!body.isEmpty()) {
                head = "POST\n" + words[first] + "\nContent-Type\napplication/json\n";
            }
            int milliseconds = Integer.parseInt(words[first + 2]);
            int mostBytes = Integer.parseInt(words[first + 3]);
            byte[] answer = new Requests().send(bytes(head), bytes(body), milliseconds, mostBytes);
            System.out.write(bytes(described(answer) + "\n"));
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String described(byte[] answer) {
        int status = ByteBuffer.wrap(answer).getShort();
        if (status < FAILURES.length) {
            return FAILURES[status];
        }
        return status + " " + new String(answer, 2, answer.length - 2, StandardCharsets.UTF_8);
    }
}
